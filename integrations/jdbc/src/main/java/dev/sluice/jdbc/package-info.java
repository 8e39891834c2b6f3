/**
 * Runs that outlive the process, on SQLite or PostgreSQL. Start at {@link
 * dev.sluice.jdbc.JdbcEngine}.
 */
@NullMarked
package dev.sluice.jdbc;

import org.jspecify.annotations.NullMarked;
