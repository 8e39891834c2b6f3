/**
 * The tables and the statements, for SQLite and PostgreSQL. It deals in rows of text and numbers,
 * and knows nothing of workflows.
 */
@NullMarked
package dev.sluice.jdbc.sql;

import org.jspecify.annotations.NullMarked;
