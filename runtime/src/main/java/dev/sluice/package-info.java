/**
 * The annotations that turn methods into a workflow, and the API that runs one. Start at {@link
 * dev.sluice.Workflow} and {@link dev.sluice.Runner}.
 */
@NullMarked
package dev.sluice;

import org.jspecify.annotations.NullMarked;
