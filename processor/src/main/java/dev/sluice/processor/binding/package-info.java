/**
 * The typed side of a workflow, as plain data: the methods and Java types behind its graph. Types
 * are as seen from the workflow class, so those of an inherited generic method are filled in.
 */
@NullMarked
package dev.sluice.processor.binding;

import org.jspecify.annotations.NullMarked;
