package dev.sluice;

import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** What a node may know and do about the attempt that it is running in. It is thread-safe. */
public interface NodeContext {
  /** Returns the id of the run. */
  String runId();

  /** Returns which visit to this node this is, from 1. */
  int visit();

  /** Returns which attempt of this visit this is, from 1. */
  int attempt();

  /**
   * Returns a UUID that is the same for every attempt of this visit, across restarts and resumes
   * too, and differs for every other visit, item and run.
   */
  String idempotencyKey();

  /** Hands a value, such as a token, to the listeners. It is dropped once the attempt is over. */
  void emit(Object value);

  /**
   * Runs a hook, on another thread, if this attempt times out or is cancelled; at once if it
   * already has. Use it to stop what an interrupt cannot: close a socket, cancel a future.
   */
  void onCancel(Runnable hook);

  /**
   * Does a piece of work once for this visit: a later attempt, or a recovery, gets the recorded
   * result and skips the work. Steps that share a name are told apart by the order of the calls.
   *
   * @param type what a durable engine stores the result as. A class says nothing of type arguments,
   *     so put a list or a map in a record.
   * @throws CancellationException if this attempt has timed out or was cancelled
   */
  <T extends @Nullable Object, E extends Exception> T step(
      String name, Class<T> type, Work<T, E> work) throws E;

  /** The body of a {@link #step}. */
  @FunctionalInterface
  interface Work<T extends @Nullable Object, E extends Exception> {
    /** Does the work. */
    T get() throws E;
  }
}
