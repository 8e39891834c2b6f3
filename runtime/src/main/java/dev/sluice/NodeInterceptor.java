package dev.sluice;

import org.jspecify.annotations.Nullable;

/**
 * Runs around each call of a node's method, on that node's thread and inside its timeout. Use it to
 * set a thread-local, such as a span, or to stand in for the node. It must be thread-safe.
 */
@FunctionalInterface
public interface NodeInterceptor {
  /**
   * Returns what the node is to return, usually {@code call.proceed()}: for an asynchronous node
   * its stage, for a pause its question. What this throws counts as thrown by the node.
   */
  @Nullable Object intercept(RunEvent.Site site, Call call) throws Throwable;

  /** The next interceptor, or the node's method. */
  @FunctionalInterface
  interface Call {
    /** Makes the call. Do so at most once. */
    @Nullable Object proceed() throws Throwable;
  }
}
