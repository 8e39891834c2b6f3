/**
 * Reads a workflow's annotations, or its .flow file, into the model. Both syntaxes come down to the
 * same options, so defaults and values are dealt with once.
 */
@NullMarked
package dev.sluice.processor.read;

import org.jspecify.annotations.NullMarked;
