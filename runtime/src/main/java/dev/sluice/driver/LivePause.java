package dev.sluice.driver;

import dev.sluice.InvalidReplyException;
import dev.sluice.OpenPause;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.scheduler.Visit;
import org.jspecify.annotations.Nullable;

/** An open pause of a run that is in memory. */
public final class LivePause {
  private final OpenPause snapshot;
  private final Execution execution;
  private final PlanNode node;
  final Visit visit;
  @Nullable Timer expiry;

  LivePause(OpenPause snapshot, Execution execution, Visit visit) {
    this.snapshot = snapshot;
    this.execution = execution;
    this.node = visit.node();
    this.visit = visit;
  }

  /** Returns the pause as users see it. */
  public OpenPause snapshot() {
    return snapshot;
  }

  /** Returns the question, as the scheduler holds it. It is for {@link Ledger#commit}. */
  public @Nullable Object keptQuestion() {
    return visit.question();
  }

  /** Returns the run. */
  public Execution execution() {
    return execution;
  }

  /**
   * Checks a reply and keeps it for {@link Execution#reply}. It holds no lock, as a check may be
   * slow.
   *
   * @param expectedNode the node that the caller means to answer, if it says
   * @throws InvalidReplyException if the reply is refused
   */
  public Object accept(@Nullable String expectedNode, @Nullable Object reply) {
    return execution.binding.accept(node, expectedNode, snapshot.question(), reply);
  }
}
