package dev.sluice.testing;

import static java.util.Objects.requireNonNull;

import dev.sluice.NodeContext;
import dev.sluice.attempt.Attempt;
import dev.sluice.attempt.AttemptContext;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * A context for calling one node's method with no engine. Steps behave as they do in a run. It is
 * thread-safe.
 */
public final class FakeNodeContext implements NodeContext {
  private final String runId;
  private final int visit;
  private final int attempt;
  private final String idempotencyKey;
  private final Map<String, @Nullable Object> steps;
  private final List<Object> emitted = new CopyOnWriteArrayList<>();
  private final Queue<Runnable> cancelHooks = new ConcurrentLinkedQueue<>();
  private final Attempt running = new NeverRun();
  private final NodeContext real;

  private FakeNodeContext(
      String runId,
      int visit,
      int attempt,
      String idempotencyKey,
      Map<String, @Nullable Object> recorded) {
    this.runId = runId;
    this.visit = visit;
    this.attempt = attempt;
    this.idempotencyKey = idempotencyKey;
    this.steps = Collections.synchronizedMap(new HashMap<>(recorded));
    this.real = new Recording();
  }

  /** Returns the context of the first attempt of the first visit, in a run called {@code test}. */
  public static FakeNodeContext create() {
    return create("test", 1);
  }

  /** Returns the context of the first attempt of a visit, which counts from 1. */
  public static FakeNodeContext create(String runId, int visit) {
    if (visit < 1) {
      throw new IllegalArgumentException("visits count from 1, but this is " + visit);
    }
    return new FakeNodeContext(
        requireNonNull(runId, "runId"), visit, 1, UUID.randomUUID().toString(), Map.of());
  }

  /** Returns the context of a retry, with the same idempotency key and the steps done so far. */
  public FakeNodeContext nextAttempt() {
    return new FakeNodeContext(runId, visit, attempt + 1, idempotencyKey, steps);
  }

  /** Returns what the node emitted in this attempt. */
  public List<Object> emitted() {
    return List.copyOf(emitted);
  }

  /** Ends the attempt as a timeout or a cancel does, and runs its hooks on this thread. */
  public void cancel() {
    running.abandon();
    for (Runnable hook = cancelHooks.poll(); hook != null; hook = cancelHooks.poll()) {
      hook.run();
    }
  }

  @Override
  public String runId() {
    return runId;
  }

  @Override
  public int visit() {
    return visit;
  }

  @Override
  public int attempt() {
    return attempt;
  }

  @Override
  public String idempotencyKey() {
    return idempotencyKey;
  }

  @Override
  public void emit(Object value) {
    real.emit(value);
  }

  @Override
  public void onCancel(Runnable hook) {
    cancelHooks.add(hook);
    if (!running.isLive()) {
      cancel();
    }
  }

  @Override
  public <T extends @Nullable Object, E extends Exception> T step(
      String name, Class<T> type, Work<T, E> work) throws E {
    return real.step(name, type, work);
  }

  private final class Recording extends AttemptContext {
    Recording() {
      super(running, FakeNodeContext.this.visit, FakeNodeContext.this.attempt, steps);
    }

    @Override
    public String runId() {
      return runId;
    }

    @Override
    public String idempotencyKey() {
      return idempotencyKey;
    }

    @Override
    protected void publish(Object value) {
      emitted.add(value);
    }

    @Override
    protected boolean record(String step, Class<?> type, @Nullable Object result) {
      boolean live = running.isLive();
      if (live) {
        steps.put(step, result);
      }
      return live;
    }

    @Override
    protected @Nullable Object recall(Class<?> type, @Nullable Object record) {
      return record;
    }
  }

  /** The test calls the method itself, so this only says whether the attempt is over. */
  private static final class NeverRun extends Attempt {
    NeverRun() {
      super(false);
    }

    @Override
    protected @Nullable Object invoke() {
      return null;
    }

    @Override
    protected @Nullable Object conclude(@Nullable Object value) {
      return value;
    }

    @Override
    protected void onLateOutcome() {}

    @Override
    protected void onTimeout() {}

    @Override
    protected void onGone() {}
  }
}
