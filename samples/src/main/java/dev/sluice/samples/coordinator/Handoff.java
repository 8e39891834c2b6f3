package dev.sluice.samples.coordinator;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Who works next, and on what. A model may name anyone, which the default route is for. */
record Handoff(String to, String task) {
  static Handoff parse(@Nullable String reply) {
    String[] parts = Objects.requireNonNullElse(reply, "").split(":", 2);
    boolean addressed = parts.length == 2 && !parts[1].isBlank();
    return addressed
        ? new Handoff(parts[0].strip(), parts[1].strip())
        : new Handoff("NOBODY", parts[0]);
  }

  @Override
  public String toString() {
    return to + ": " + task;
  }
}
