package dev.sluice.driver;

import dev.sluice.ChangedWorkflowException;
import dev.sluice.Failure;
import dev.sluice.RunEvent;
import dev.sluice.attempt.Attempt;
import dev.sluice.attempt.AttemptContext;
import dev.sluice.attempt.Logs;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.scheduler.Visit;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An attempt that belongs to a run in this process. It copies what it needs from the visit. */
final class NodeAttempt extends Attempt {
  final Visit visit;
  final PlanNode node;

  /** The attempt that waits for this one to stop straggling. */
  @Nullable NodeAttempt successor;

  /** The node and item that it keeps others from while it straggles. */
  @Nullable List<Object> place;

  /** How many crashes have cut this attempt off since it last finished a step. */
  int crashes;

  /** Whether it counts against the engine's {@link Capacity}. */
  boolean counted;

  private final Execution execution;
  private final Inbox inbox;
  private final Binding binding;
  private final @Nullable Object previous;
  private final @Nullable Object[] reads;
  private final @Nullable Context context;

  /** Present where the engine has an interceptor. */
  private final RunEvent.@Nullable Site site;

  /** What an item failed with, where this attempt is its fallback. */
  final @Nullable Failure fallingBackFrom;

  NodeAttempt(Execution execution, Visit visit, @Nullable Failure fallingBackFrom) {
    super(fallingBackFrom == null && visit.node().isAsync());
    this.execution = execution;
    this.inbox = execution.effects.inbox();
    this.binding = execution.binding;
    this.visit = visit;
    this.node = visit.node();
    this.previous = visit.value();
    this.reads = visit.reads();
    this.fallingBackFrom = fallingBackFrom;
    this.context = node.usesContext() ? new Context() : null;
    this.site = execution.services.interceptor == null ? null : execution.siteOf(visit);
  }

  /** Runs this attempt on a thread of the engine, then whatever the run leaves for this thread. */
  void work() {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    // A shared thread has no class loader that the node could count on.
    thread.setContextClassLoader(binding.wiring().getClass().getClassLoader());
    try {
      Runnable task = this::workThroughSuccessors;
      UnaryOperator<Runnable> carried = execution.carriedContext;
      (carried == null ? task : carried.apply(task)).run();
    } catch (RuntimeException | Error e) {
      Logs.warn("a thread of " + binding.name() + " threw outside any node", e);
      fail(e);
    } finally {
      thread.setContextClassLoader(before);
    }
  }

  private void workThroughSuccessors() {
    NodeAttempt attempt = this;
    while (attempt != null && attempt.run(true)) {
      attempt = inbox.ended(attempt, true);
    }
  }

  /** Ends the attempt, if it has not started. */
  void fail(Throwable reason) {
    if (refuse(reason)) {
      onLateOutcome();
    }
  }

  @Override
  protected @Nullable Object invoke() throws Throwable {
    if (fallingBackFrom != null) {
      return binding
          .wiring(node)
          .fallback(node.index(), binding.values().open(previous), fallingBackFrom);
    }
    return site == null
        ? binding.invoke(node, previous, reads, context)
        : execution.services.intercept(site, () -> binding.invoke(node, previous, reads, context));
  }

  @Override
  protected @Nullable Object conclude(@Nullable Object value) throws Exception {
    return fallingBackFrom != null
        ? binding.values().keepResult(node, value)
        : binding.conclude(node, value);
  }

  @Override
  protected void onLateOutcome() {
    inbox.ended(this, false);
  }

  @Override
  protected void onTimeout() {
    inbox.timeIsUp(visit, this);
  }

  @Override
  protected void onGone() {
    execution.locked(() -> execution.effects.dispatcher().gone(this));
  }

  private final class Context extends AttemptContext {
    private final long serial = visit.serial();

    Context() {
      super(NodeAttempt.this, visit.number(), visit.attempt(), visit.steps());
    }

    @Override
    public String runId() {
      return execution.ledger.id();
    }

    @Override
    public String idempotencyKey() {
      return idempotencyKey(execution.ledger.secret(), serial);
    }

    @Override
    protected void publish(Object value) {
      execution.lock.giveWay();
      execution.locked(
          () -> {
            execution.listen();
            if (execution.reporter != null && isCurrent()) {
              execution.reporter.emitted(visit, value);
              execution.release(false);
            }
          });
    }

    @Override
    protected boolean record(String step, Class<?> type, @Nullable Object result) {
      Object kept = binding.values().keepStep(node, type, result);
      execution.locked(
          () -> {
            if (isCurrent()) {
              crashes = 0;
              execution.scheduler.stepped(visit, step, kept);
              execution.settle(false);
            }
          });
      return isLive();
    }

    private boolean isCurrent() {
      return isLive() && RunEffects.isUnderWay(visit, NodeAttempt.this);
    }

    @Override
    protected @Nullable Object recall(Class<?> type, @Nullable Object record) {
      try {
        return binding.values().openStep(type, record);
      } catch (ChangedWorkflowException e) {
        // Past any handler, so that the steps are still there for a resume under code that fits.
        execution.locked(
            () -> {
              if (isCurrent()) {
                execution.scheduler.giveUp(Failure.of(node.path(), attempt(), e));
                execution.settle(false);
              }
            });
        throw e;
      }
    }
  }
}
