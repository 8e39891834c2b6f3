/**
 * A report is planned, each section is researched by a looping child workflow, and all are merged.
 */
@NullMarked
package dev.sluice.samples.research;

import org.jspecify.annotations.NullMarked;
