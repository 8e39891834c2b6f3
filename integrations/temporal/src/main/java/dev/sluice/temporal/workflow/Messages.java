package dev.sluice.temporal.workflow;

import dev.sluice.scheduler.Visit;
import dev.sluice.temporal.wire.RunMessages;
import dev.sluice.temporal.wire.Value;
import dev.sluice.temporal.wire.Wire;
import io.temporal.common.converter.RawValue;
import io.temporal.failure.ApplicationErrorCategory;
import io.temporal.failure.ApplicationFailure;
import io.temporal.workflow.CompletablePromise;
import io.temporal.workflow.Workflow;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes what is sent to a run. An update returns once the scheduler has come to it. */
final class Messages implements RunMessages {
  private static final String CLOSED = "the pause is not open";

  private final Lifecycle run;
  private final Pauses pauses;

  Messages(Lifecycle run) {
    this.run = run;
    this.pauses = run.driver.pauses;
  }

  @Override
  public void checkReply(String pauseId, RawValue reply) {
    // An update can come with the first task of an execution, before its pauses are restored.
    refuseFor(!run.hasBegun() || pauses.takesReply(pauseId) ? null : CLOSED);
  }

  @Override
  public void reply(String pauseId, RawValue reply) {
    update(
        objection -> {
          Visit visit = pauses.close(pauseId);
          objection.complete(visit == null ? CLOSED : null);
          if (visit != null) {
            run.driver.scheduler.succeeded(visit, Wire.read(reply, Value.class));
          }
        });
  }

  @Override
  public void checkResume(boolean mayRepeat) {
    refuseFor(run.objectionToResume(mayRepeat));
  }

  @Override
  public void resume(boolean mayRepeat) {
    update(
        objection -> {
          String found = run.objectionToResume(mayRepeat);
          objection.complete(found);
          if (found == null) {
            run.resume();
          }
        });
  }

  /** Queues a step that first says what stands in its way, if anything does. */
  private void update(Consumer<CompletablePromise<@Nullable String>> step) {
    CompletablePromise<@Nullable String> objection = Workflow.newPromise();
    run.gauge.countUpdate();
    run.inbox.add(() -> step.accept(objection));
    refuseFor(objection.get());
  }

  private static void refuseFor(@Nullable String objection) {
    if (objection != null) {
      throw ApplicationFailure.newBuilder()
          .setMessage(objection)
          .setType(REFUSED)
          .setCategory(ApplicationErrorCategory.BENIGN)
          .build();
    }
  }

  @Override
  public void step(long ticket, String name, RawValue result) {
    run.gauge.countSignal();
    run.inbox.add(() -> run.driver.calls.stepped(ticket, name, Wire.read(result, Value.class)));
  }

  @Override
  public RawValue view(long after) {
    return Wire.write(pauses.addPage(run.view(), after));
  }

  @Override
  public RawValue question(String pauseId) {
    return Wire.write(pauses.addOne(run.view(), pauseId));
  }
}
