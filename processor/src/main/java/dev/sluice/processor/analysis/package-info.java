/**
 * What follows from a workflow's edges: dominators, loops, what runs side by side, and where values
 * go. Every analysis accepts a workflow with mistakes in it, and none reports them.
 */
@NullMarked
package dev.sluice.processor.analysis;

import org.jspecify.annotations.NullMarked;
