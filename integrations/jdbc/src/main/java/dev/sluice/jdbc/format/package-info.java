/**
 * The text in the tables: a step's changes as JSON, and its values as lines. What is written here
 * must be read by every later release.
 */
@NullMarked
package dev.sluice.jdbc.format;

import org.jspecify.annotations.NullMarked;
