package dev.sluice.attempt;

import static java.util.Objects.requireNonNull;

import dev.sluice.NodeContext;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The {@link NodeContext} of one {@link Attempt}. An engine says where its events and steps go. */
public abstract class AttemptContext implements NodeContext {
  private final Attempt running;
  private final int visit;
  private final int attempt;
  private final Map<String, Integer> stepsDone = new ConcurrentHashMap<>(0);
  private final Map<String, @Nullable Object> recorded;

  /** Creates the context, with what earlier attempts of the visit recorded, by step. */
  protected AttemptContext(
      Attempt running, int visit, int attempt, Map<String, @Nullable Object> recorded) {
    this.running = running;
    this.visit = visit;
    this.attempt = attempt;
    this.recorded = recorded;
  }

  /**
   * Returns the idempotency key of the visit with this serial number, in a run with this secret.
   */
  public static String idempotencyKey(UUID runSecret, long serial) {
    return new UUID(
            runSecret.getMostSignificantBits() ^ (serial << 16),
            runSecret.getLeastSignificantBits())
        .toString();
  }

  /** Hands an emitted value to the listeners. */
  protected abstract void publish(Object value);

  /** Records the result of a step, and returns false if the attempt was over by then. */
  protected abstract boolean record(String step, Class<?> type, @Nullable Object result);

  /** Returns the result in what {@link #record} recorded. */
  protected abstract @Nullable Object recall(Class<?> type, @Nullable Object record);

  @Override
  public final int visit() {
    return visit;
  }

  @Override
  public final int attempt() {
    return attempt;
  }

  @Override
  public final void emit(Object value) {
    requireNonNull(value, "value");
    if (running.isLive()) {
      publish(value);
    }
  }

  @Override
  public final void onCancel(Runnable hook) {
    running.onCancel(hook);
  }

  @Override
  @SuppressWarnings({
    "unchecked",
    "NullAway"
  }) // The step recorded a T, and null only if T allows it.
  public final <T extends @Nullable Object, E extends Exception> T step(
      String name, Class<T> type, Work<T, E> work) throws E {
    if (!running.isLive()) {
      throw over(name);
    }
    int occurrence = stepsDone.merge(name, 1, Integer::sum);
    String step = occurrence + ":" + name;
    if (recorded.containsKey(step)) {
      return (T) recall(type, recorded.get(step));
    }
    boolean done = false;
    try {
      T result = work.get();
      if (!record(step, type, result)) {
        throw over(name);
      }
      done = true;
      return result;
    } finally {
      if (!done) {
        // A step that threw did not happen, so the node's own second try takes its place.
        stepsDone.replace(name, occurrence, occurrence - 1);
      }
    }
  }

  private static CancellationException over(String step) {
    return new CancellationException("the attempt was over before its step '" + step + "'");
  }
}
