package dev.sluice.temporal.workflow;

import dev.sluice.Failure;
import dev.sluice.UnstorableValueException;
import dev.sluice.scheduler.Scheduler;
import dev.sluice.scheduler.Underway;
import dev.sluice.scheduler.Visit;
import dev.sluice.temporal.wire.Answer;
import dev.sluice.temporal.wire.Task;
import dev.sluice.temporal.wire.Value;
import dev.sluice.temporal.wire.Wire;
import io.temporal.common.converter.RawValue;
import io.temporal.workflow.Promise;
import io.temporal.workflow.Workflow;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The attempts and fallbacks of a run: each waits for room, and is then one activity. */
final class Calls {
  /** Half of the activities that Temporal lets be pending, as cancelled ones count for a while. */
  private static final int MAX_PENDING = 1_000;

  /** About what the command for an activity takes, besides its input. */
  private static final int COMMAND_BYTES = 300;

  private final Driver driver;
  private final Set<Call> waiting = new LinkedHashSet<>();
  private final Map<Long, Call> running = new HashMap<>();
  private int held;

  // The commands of one workflow task travel in one message, which has a limit of its own.
  private long workflowTask;
  private int bytesInTask;
  private @Nullable Command nextTask;

  Calls(Driver driver) {
    this.driver = driver;
  }

  void add(Visit visit, int crashes) {
    Call call = new Call(visit, crashes);
    visit.attach(call);
    waiting.add(call);
  }

  boolean noneIsRunning() {
    return running.isEmpty();
  }

  /** Schedules the calls that there is room for. */
  void release() {
    if (workflowTask != Workflow.getInfo().getHistoryLength()) {
      workflowTask = Workflow.getInfo().getHistoryLength();
      bytesInTask = 0;
    }
    while (!waiting.isEmpty() && running.size() + held < MAX_PENDING) {
      if (!waiting.iterator().next().schedule()) {
        if (nextTask == null) {
          nextTask =
              Command.timer(
                  driver.inbox, Command.SHORTEST_WAIT, "more calls", () -> nextTask = null);
        }
        return;
      }
    }
  }

  void stepped(long ticket, String name, Value result) {
    Call call = running.get(ticket);
    if (call != null) {
      call.crashes = 0;
      driver.scheduler.stepped(call.visit, name, result);
    }
  }

  private final class Call implements Effect {
    private final Visit visit;

    /** How many workers were lost with it since it last finished a step. */
    private int crashes;

    private long ticket;

    /** Whether a worker could not run it, so that a check must pass before it is made again. */
    private boolean isHeld;

    private @Nullable Command activity;

    Call(Visit visit, int crashes) {
      this.visit = visit;
      this.crashes = crashes;
    }

    /** Returns false if this workflow task has no room left for it. */
    boolean schedule() {
      String node = visit.node().path();
      Failure fallingBackFrom = driver.scheduler.fallingBackFrom(visit);
      ticket = driver.nextTicket();
      Task.Call call =
          CallTasks.of(
              driver.start,
              visit,
              ticket,
              fallingBackFrom == null ? null : driver.verdicts.faultOf(fallingBackFrom));
      RawValue task;
      try {
        task = Wire.write(isHeld ? new Task.Check(call) : call, "what '" + node + "' reads");
      } catch (UnstorableValueException e) {
        waiting.remove(this);
        driver.inbox.add(() -> fail(e));
        return true;
      }
      int bytes = Wire.sizeOf(task) + COMMAND_BYTES;
      if (bytesInTask > 0 && bytesInTask + bytes > Wire.MAX_BYTES) {
        return false;
      }
      bytesInTask += bytes;
      waiting.remove(this);
      if (isHeld) {
        held++;
        activity =
            new Command(
                driver.inbox,
                () -> driver.activities.inquire(node + " (held)", task),
                unused -> again(false));
      } else {
        running.put(ticket, this);
        String name = fallingBackFrom == null ? node : node + " (fallback)";
        activity = new Command(driver.inbox, () -> driver.activities.call(name, task), this::ended);
      }
      return true;
    }

    @SuppressWarnings("ReferenceEquality")
    private void fail(UnstorableValueException e) {
      if (visit.attachment() == this) {
        visit.attach(null);
        driver.scheduler.failed(visit, Failure.of(visit.node().path(), visit.attempt(), e));
      }
    }

    private void again(boolean afterACheck) {
      forget();
      isHeld = afterACheck;
      waiting.add(this);
    }

    private void ended(Promise<RawValue> outcome) {
      // The activity catches all that a node throws, so a failure is that of its worker.
      Answer answer = outcome.getFailure() == null ? Wire.read(outcome.get(), Answer.class) : null;
      if (answer instanceof Answer.Held) {
        again(true);
        return;
      }
      forget();
      visit.attach(null);
      Scheduler scheduler = driver.scheduler;
      if (answer instanceof Answer.Returned returned) {
        driver.verdicts.expect(visit.node(), returned.route());
        scheduler.succeeded(visit, returned.output());
      } else if (answer instanceof Answer.Asked asked) {
        scheduler.asked(visit, asked.question());
      } else if (answer instanceof Answer.Threw threw) {
        scheduler.failed(visit, RecordedVerdicts.failureOf(threw.fault()));
      } else if (answer instanceof Answer.TimedOut) {
        scheduler.timerFired(visit);
      } else if (answer instanceof Answer.CutOff cutOff) {
        recover(cutOff.called(), crashes);
      } else {
        recover(true, crashes + 1);
      }
    }

    private void recover(boolean called, int crashesSoFar) {
      if (driver.scheduler.cutOff(
          visit, called, crashesSoFar, driver.start.settings().maxCrashes())) {
        add(visit, crashesSoFar);
      }
    }

    private void forget() {
      if (activity != null && isHeld) {
        held--;
      }
      activity = null;
      running.remove(ticket);
      waiting.remove(this);
    }

    @Override
    public void stop() {
      if (activity != null) {
        activity.cancel();
      }
      forget();
    }

    @Override
    public Underway saved() {
      return new Underway(null, null, false, crashes);
    }
  }
}
