package dev.sluice.jdbc;

import static java.util.Objects.requireNonNull;

import dev.sluice.jdbc.format.StoredValues;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A caller's reply, which is checked once however many tries it takes to store. A slow check on
 * every try could outlast the run's stay in memory each time, and the reply would never get
 * through.
 */
final class GivenReply {
  private final @Nullable String node;
  private final Object value;
  private @Nullable Object kept;

  /** Takes a reply, with the node that the caller means to answer if it says. */
  GivenReply(@Nullable String node, Object value) {
    this.node = node;
    this.value = value;
  }

  /** Returns the kept reply for one more try, once {@code check} has accepted it. */
  Object acceptedBy(BiFunction<@Nullable String, Object, Object> check) {
    if (kept == null) {
      kept = check.apply(node, value);
    }
    return requireNonNull(StoredValues.unwritten(kept));
  }
}
