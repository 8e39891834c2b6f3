package dev.sluice.processor;

import dev.sluice.processor.bind.Children;
import dev.sluice.processor.binding.Outline;
import dev.sluice.processor.diagnostic.Diagnostic;
import java.util.List;
import java.util.Optional;

/**
 * What came of analysing one workflow.
 *
 * @param sound present if neither it nor a child has an error
 * @param provisional whether a later round may put the errors right
 */
record Verdict(
    Outline outline,
    Optional<Children.Child> sound,
    List<Diagnostic> errors,
    boolean provisional) {}
