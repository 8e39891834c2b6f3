package dev.sluice;

import dev.sluice.graph.Graph;
import java.time.Duration;
import java.util.Optional;

/**
 * Runs one workflow. The processor writes the implementation, which is thread-safe and adds {@code
 * call(input)} where nothing can pause, and a typed {@code replyTo…} method for each pause.
 *
 * <p>Methods that wait run nodes on the calling thread wherever they can. If that thread is
 * interrupted while it waits, the run goes on without it, and the method returns the run as it
 * stands with the interrupt flag still set. An id that this workflow does not know is an {@link
 * UnknownRunException}.
 *
 * @param <I> the input, {@code Void} if no node reads one
 * @param <R> the result, {@code Void} if there is none
 */
public interface Runner<I, R> {
  /** Starts a run and returns it once it completes, fails or pauses. It waits through delays. */
  Run<R> run(I input);

  /**
   * Like {@link #run(Object)}, with an id of your own. A known id gives that run and starts
   * nothing.
   *
   * @throws IllegalArgumentException if the id is known with an input that is not equal
   */
  Run<R> run(String id, I input);

  /** Starts a run and returns it as soon as it is accepted. */
  Run<R> start(I input);

  /** Like {@link #start(Object)}, with an id as for {@link #run(String, Object)}. */
  Run<R> start(String id, I input);

  /** Returns the run once it completes, fails, pauses or is cancelled, or when the time is up. */
  Run<R> await(String id, Duration timeout);

  /** Returns the run as it is now. */
  Optional<Run<R>> find(String id);

  /**
   * Answers a pause, then returns like {@link #run(Object)}.
   *
   * @param reply a value of the pause's response type, or a {@code JsonReply}
   * @throws InvalidReplyException if the reply is refused; the pause stays open
   * @throws PauseClosedException if the pause is unknown, answered, expired or cancelled
   */
  Run<R> reply(String pauseId, Object reply);

  /** Like {@link #reply}, but returns as soon as the reply is accepted. */
  Run<R> startReply(String pauseId, Object reply);

  /**
   * Stops a run, interrupting its nodes and closing its pauses. A node that is running on a
   * caller's own thread is not interrupted, but its result is dropped. A finished run stays as it
   * is.
   */
  Run<R> cancel(String id);

  /**
   * Goes on with a failed run from where it failed, then returns like {@link #run(Object)}. The
   * failed node gets its attempts afresh, a loop that hit its bound gets its count afresh, and
   * branches that the failure cancelled go on too. No finished node is repeated.
   *
   * @throws IllegalStateException if the run has not failed, or if going on would call an {@link
   *     AtMostOnce} node again
   */
  Run<R> resume(String id);

  /** Like {@link #resume}, but calls an {@link AtMostOnce} node again where it has to. */
  Run<R> resumeRepeating(String id);

  /**
   * Returns this runner with one more listener. It hears a run that was started, answered or
   * resumed through the returned runner, until that run has stopped and another runner takes it
   * further.
   */
  Runner<I, R> withListener(RunListener listener);

  /** Returns the nodes, edges, schemas and budget of the workflow. */
  Graph graph();

  /** Returns whether any node reads an input. If none does, runs start with {@code null}. */
  boolean takesInput();

  /**
   * Checks an input from outside against {@link Graph#inputSchema}, as strictly as a reply, and
   * returns it typed: {@code flow.start(flow.readInput(JsonReply.of(body)))}.
   *
   * @throws InvalidInputException naming the field that does not fit
   * @throws IllegalStateException if the workflow has no input schema
   */
  I readInput(EncodedReply input);
}
