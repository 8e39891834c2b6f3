package dev.sluice.temporal.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the scheduler holds in place of a value. It has one component at most, and none for null.
 *
 * @param line a value as its declared type writes it
 * @param parts the results of a mapped node
 * @param fault a failure on its way to a handler
 */
public record Value(@Nullable String line, @Nullable List<Value> parts, @Nullable Fault fault) {
  /** Stands for null, and for what a {@code void} node gives. */
  public static final Value NULL = new Value(null, null, null);

  /** Returns the value that the scheduler holds as {@code kept}. */
  public static Value of(@Nullable Object kept) {
    return kept == null ? NULL : (Value) kept;
  }
}
