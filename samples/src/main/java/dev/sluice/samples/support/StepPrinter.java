package dev.sluice.samples.support;

import dev.sluice.RunEvent;
import dev.sluice.RunListener;
import java.util.Objects;
import java.util.Optional;

/** Prints each step of a run. */
public final class StepPrinter implements RunListener {
  private final Terminal terminal;

  /** Creates a listener that prints to this terminal. */
  public StepPrinter(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void onEvent(RunEvent event) {
    if (event instanceof RunEvent.AtNode step) {
      String node = step.node() + (step.item().isEmpty() ? "" : step.item());
      describe(step).ifPresent(text -> terminal.say("  %-20s %s".formatted(node, text)));
    }
  }

  private static Optional<String> describe(RunEvent.AtNode step) {
    if (step instanceof RunEvent.NodeSucceeded done) {
      return Optional.of(Objects.toString(done.output(), "done"));
    }
    if (step instanceof RunEvent.Routed routed) {
      return Optional.of(routed.label() + " -> " + String.join(", ", routed.to()));
    }
    if (step instanceof RunEvent.AttemptFailed failed) {
      String retry =
          failed.retryIn().map(wait -> "; again in " + wait.toMillis() + " ms").orElse("");
      return Optional.of(
          "attempt " + failed.attempt() + " failed: " + failed.failure().message() + retry);
    }
    if (step instanceof RunEvent.LoopLimitReached limit) {
      return Optional.of("has had its " + limit.max() + " rounds");
    }
    if (step instanceof RunEvent.Paused) {
      return Optional.of("waits for a reply");
    }
    if (step instanceof RunEvent.NodeCancelled) {
      return Optional.of("cancelled");
    }
    return Optional.empty();
  }
}
