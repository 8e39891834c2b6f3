/**
 * The annotation processor. Each workflow is read into a model, bound to its types, checked, and
 * written out as a class.
 */
@NullMarked
package dev.sluice.processor;

import org.jspecify.annotations.NullMarked;
