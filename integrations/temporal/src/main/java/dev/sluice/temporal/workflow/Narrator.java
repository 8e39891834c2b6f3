package dev.sluice.temporal.workflow;

import dev.sluice.Failure;
import dev.sluice.RunEvent;
import dev.sluice.RunEvent.Site;
import dev.sluice.scheduler.Observer;
import dev.sluice.scheduler.Verdicts;
import dev.sluice.scheduler.Visit;
import dev.sluice.temporal.wire.Audience;
import dev.sluice.temporal.wire.Audience.Reader;
import dev.sluice.temporal.wire.Fault;
import dev.sluice.temporal.wire.Start;
import dev.sluice.temporal.wire.Value;
import dev.sluice.temporal.wire.View;
import io.temporal.workflow.unsafe.WorkflowUnsafe;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tells this process what the run decides, except while it replays what was decided before. */
final class Narrator extends Observer {
  private final Audience audience;
  private final Start start;
  private final String workflow;
  private final RecordedVerdicts verdicts;

  Narrator(Audience audience, Start start, RecordedVerdicts verdicts) {
    this.audience = audience;
    this.start = start;
    this.workflow = start.graph().name();
    this.verdicts = verdicts;
  }

  private void tell(Function<Reader, RunEvent> event) {
    if (!WorkflowUnsafe.isReplaying()) {
      audience.tell(workflow, start.id(), event);
    }
  }

  private void tell(Visit visit, BiFunction<Site, Reader, RunEvent> event) {
    Site site =
        new Site(
            workflow,
            start.id(),
            visit.node().path(),
            visit.item(),
            visit.number(),
            Math.max(1, visit.attempt()));
    tell(reader -> event.apply(site, reader));
  }

  void runStarted(Value input) {
    tell(reader -> new RunEvent.RunStarted(workflow, start.id(), reader.open(input)));
  }

  void runResumed() {
    tell(reader -> new RunEvent.RunResumed(workflow, start.id()));
  }

  void runEnded(View view) {
    tell(reader -> new RunEvent.RunEnded(reader.run(start.id(), start.startedAt(), view)));
  }

  void runStopped() {
    if (!WorkflowUnsafe.isReplaying()) {
      audience.idle(workflow, start.id());
      audience.stopped(workflow, start.id());
    }
  }

  /** The execution has closed or continued, or this worker has dropped it from its cache. */
  void executionLeft(boolean forGood) {
    audience.idle(workflow, start.id());
    if (forGood) {
      audience.closed(workflow, start.id());
    }
  }

  void paused(Visit visit, View.Question question) {
    tell(visit, (site, reader) -> new RunEvent.Paused(site, reader.pause(start.id(), question)));
  }

  @Override
  public void started(Visit visit) {
    tell(visit, (site, reader) -> new RunEvent.NodeStarted(site));
  }

  @Override
  public void delayed(Visit visit, Duration delay) {
    tell(visit, (site, reader) -> new RunEvent.Delayed(site, delay));
  }

  @Override
  public void succeeded(Visit visit, @Nullable Object output) {
    tell(visit, (site, reader) -> new RunEvent.NodeSucceeded(site, reader.open(Value.of(output))));
  }

  @Override
  public void failed(Visit visit, Failure failure, @Nullable Duration retryIn) {
    Fault fault = verdicts.faultOf(failure);
    tell(
        visit,
        (site, reader) ->
            new RunEvent.AttemptFailed(site, reader.failure(fault), Optional.ofNullable(retryIn)));
  }

  @Override
  public void cancelled(Visit visit) {
    tell(visit, (site, reader) -> new RunEvent.NodeCancelled(site));
  }

  @Override
  public void routed(Visit visit, Verdicts.Choice choice, List<String> to) {
    tell(
        visit,
        (site, reader) -> new RunEvent.Routed(site, choice.label(), to, choice.routes().isEmpty()));
  }

  @Override
  public void loopLimitReached(Visit visit, int max) {
    tell(visit, (site, reader) -> new RunEvent.LoopLimitReached(site, max));
  }

  @Override
  public void expired(Visit visit) {
    tell(visit, (site, reader) -> new RunEvent.PauseExpired(site));
  }
}
