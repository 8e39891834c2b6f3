/**
 * Writes the class that runs a valid workflow, and the stub that stands in for a broken one. Start
 * at {@link dev.sluice.processor.write.FlowWriter}.
 */
@NullMarked
package dev.sluice.processor.write;

import org.jspecify.annotations.NullMarked;
