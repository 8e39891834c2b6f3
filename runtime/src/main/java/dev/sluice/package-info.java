/**
 * The annotations that turn methods into a workflow, and the API that runs one. Start at {@link
 * dev.sluice.Workflow} and {@link dev.sluice.Runner}.
 */
// No annotation is @Documented: javac would warn every module that exports a workflow class.
@NullMarked
package dev.sluice;

import org.jspecify.annotations.NullMarked;
