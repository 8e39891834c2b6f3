package dev.sluice;

import java.util.function.UnaryOperator;

/**
 * Carries thread-locals, such as a logging or security context, from the thread that starts,
 * answers or resumes a run into the nodes that run on other threads. With OpenTelemetry, for
 * example, it is {@code () -> Context.current()::wrap}.
 */
@FunctionalInterface
public interface ContextCarrier {
  /**
   * Captures the calling thread's context. The returned function wraps a task so that it sets that
   * context, runs, and puts back what was there. It is used many times, from many threads.
   */
  UnaryOperator<Runnable> capture();
}
