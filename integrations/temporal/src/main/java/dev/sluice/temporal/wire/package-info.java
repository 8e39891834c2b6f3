/**
 * What clients, the workflow and its activities tell each other. Histories hold these records as
 * JSON, so every later release must be able to read them.
 */
@NullMarked
package dev.sluice.temporal.wire;

import org.jspecify.annotations.NullMarked;
