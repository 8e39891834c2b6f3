package dev.sluice.processor;

import dev.sluice.processor.bind.Children;
import dev.sluice.processor.binding.Outline;
import dev.sluice.processor.source.Findings;
import java.util.Optional;

/**
 * What came of analysing one workflow.
 *
 * @param sound present if neither it nor a child has an error
 */
record Verdict(Outline outline, Optional<Children.Child> sound, Findings findings) {}
