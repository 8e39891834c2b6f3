package dev.sluice.testing;

import static java.util.Objects.requireNonNull;

import dev.sluice.InvalidReplyException;
import dev.sluice.scheduler.PlanNode;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Says what a node is to do instead of its work. It comes from {@link TestEngine#force}. */
public final class Forcing {
  private final StandIns standIns;
  private final List<StandIns.Target> targets;
  private final long times;

  Forcing(StandIns standIns, List<StandIns.Target> targets, long times) {
    this.standIns = standIns;
    this.targets = targets;
    this.times = times;
  }

  /** Limits what follows to the next {@code count} attempts or pauses. By default it has no end. */
  public Forcing times(int count) {
    if (count < 1) {
      throw new IllegalArgumentException("count must be at least 1, but is " + count);
    }
    return new Forcing(standIns, targets, count);
  }

  /** Makes the node throw. Its retries and handlers apply as they would to the real thing. */
  public void toThrow(Throwable thrown) {
    requireNonNull(thrown, "thrown");
    for (StandIns.Target target : targets) {
      standIns.replaceCall(
          target,
          times,
          () -> {
            throw thrown;
          });
    }
  }

  /**
   * Makes the node return a value, on which a router then routes. For an asynchronous node give the
   * value of its stage, and for a mapped node the result of one item.
   *
   * @throws IllegalArgumentException if the node's method could not return it
   */
  public void toReturn(@Nullable Object value) {
    for (StandIns.Target target : targets) {
      if (value != null && !target.returnType().raw().isInstance(value)) {
        throw new IllegalArgumentException(
            "'"
                + target.node().path()
                + "' returns "
                + target.returnType()
                + ", not "
                + value.getClass().getName());
      }
      standIns.replaceCall(
          target,
          times,
          () -> target.node().isAsync() ? CompletableFuture.completedFuture(value) : value);
    }
  }

  /**
   * Answers the node's pauses as they open. A pause whose {@code check} refuses the reply stays
   * open.
   *
   * @throws IllegalArgumentException if the node does not pause
   * @throws InvalidReplyException if the reply has the wrong shape
   */
  public void toReply(Object reply) {
    for (StandIns.Target target : targets) {
      PlanNode node = target.node();
      if (node.pause() == null) {
        throw new IllegalArgumentException(
            "'" + node.path() + "' does not pause, so it takes no reply");
      }
      standIns.answer(target, times, target.wiring().response(node.index()).accept(reply));
    }
  }
}
