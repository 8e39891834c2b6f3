package dev.sluice.temporal;

import dev.sluice.ChangedWorkflowException;
import dev.sluice.Failure;
import dev.sluice.OpenPause;
import dev.sluice.Run;
import dev.sluice.driver.PauseSnapshot;
import dev.sluice.driver.RunSnapshot;
import dev.sluice.driver.Unreadable;
import dev.sluice.temporal.activity.Causes;
import dev.sluice.temporal.activity.Deployed;
import dev.sluice.temporal.wire.Audience;
import dev.sluice.temporal.wire.Fault;
import dev.sluice.temporal.wire.Value;
import dev.sluice.temporal.wire.View;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes what users see of the runs of one workflow, which need not be registered here. */
record Snapshots(String workflow, @Nullable Deployed deployed, Causes causes)
    implements Audience.Reader {
  @Override
  public @Nullable Object open(Value value) {
    if (deployed == null) {
      throw new ChangedWorkflowException(
          workflow + " is not registered with this engine, so its values cannot be read");
    }
    return deployed.open(value);
  }

  private @Nullable Object openLater(Value value) {
    try {
      return value.equals(Value.NULL) ? null : open(value);
    } catch (ChangedWorkflowException e) {
      return new Unreadable(e);
    }
  }

  @Override
  public Failure failure(Fault fault) {
    return causes.failureOf(fault);
  }

  @Override
  public OpenPause pause(String runId, View.Question question) {
    return new PauseSnapshot(
        question.id(),
        workflow,
        runId,
        question.node(),
        question.item(),
        openLater(question.asked()),
        question.schema(),
        Optional.ofNullable(question.expiresAt()));
  }

  @Override
  public Run<?> run(String runId, Instant startedAt, View view) {
    return new RunSnapshot<>(
        runId,
        workflow,
        startedAt,
        view.status(),
        openLater(view.result()),
        view.fault() == null ? null : failure(view.fault()),
        view.pauses().stream().map(question -> pause(runId, question)).toList());
  }
}
