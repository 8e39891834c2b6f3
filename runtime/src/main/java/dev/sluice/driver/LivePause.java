package dev.sluice.driver;

import static java.util.Objects.requireNonNull;

import dev.sluice.InvalidReplyException;
import dev.sluice.OpenPause;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.scheduler.Visit;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An open pause of a run that is in memory. */
public final class LivePause {
  private final OpenPause snapshot;
  private final Execution execution;
  private final PlanNode node;
  final Visit visit;
  final @Nullable Timer expiry;
  final OpenPauses.Entry entry;

  LivePause(Execution execution, Visit visit, String id, @Nullable Instant expiresAt) {
    this.execution = execution;
    this.node = visit.node();
    this.visit = visit;
    this.snapshot =
        new PauseSnapshot(
            id,
            execution.binding.name(),
            execution.ledger.id(),
            node.path(),
            visit.item(),
            execution.binding.values().open(visit.question()),
            requireNonNull(node.pause()).schema(),
            Optional.ofNullable(expiresAt));
    this.entry = new OpenPauses.Entry(snapshot);
    this.expiry = expiresAt == null ? null : new Timer(execution, visit, expiresAt, true);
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
    return Replies.accept(execution.binding, node, expectedNode, snapshot.question(), reply);
  }
}
