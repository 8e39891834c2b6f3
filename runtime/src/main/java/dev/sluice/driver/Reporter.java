package dev.sluice.driver;

import dev.sluice.Failure;
import dev.sluice.OpenPause;
import dev.sluice.RunEvent;
import dev.sluice.RunEvent.Site;
import dev.sluice.RunListener;
import dev.sluice.attempt.Logs;
import dev.sluice.scheduler.Observer;
import dev.sluice.scheduler.Verdicts;
import dev.sluice.scheduler.Visit;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the events of one run, and holds them until their step is committed. */
final class Reporter extends Observer {
  private final Execution execution;
  // One entry for each listener, so that each keeps its order when another calls back into the run.
  private final ArrayDeque<Delivery> outbox = new ArrayDeque<>();

  /** The listeners of the runner that is taking the run further. */
  private List<RunListener> ofRunner = List.of();

  @Nullable RunListener chronicler;

  /** Hears the run's scheduler from here on. */
  Reporter(Execution execution) {
    this.execution = execution;
    execution.scheduler.observeWith(this);
  }

  /** A run that has stopped changes hands; one that is moving keeps the listeners that it has. */
  void takeListeners(List<RunListener> listeners, boolean hasStopped) {
    ofRunner =
        hasStopped || ofRunner.isEmpty()
            ? listeners
            : Stream.concat(
                    ofRunner.stream(),
                    listeners.stream().filter(added -> !ofRunner.contains(added)))
                .toList();
  }

  private void report(RunEvent event) {
    if (chronicler != null) {
      chronicler.onEvent(event);
    }
    for (RunListener listener : execution.services.listeners) {
      outbox.add(new Delivery(listener, event));
    }
    for (RunListener listener : ofRunner) {
      outbox.add(new Delivery(listener, event));
    }
  }

  boolean hasEvents() {
    return !outbox.isEmpty();
  }

  void discard() {
    outbox.clear();
  }

  void deliver() {
    for (Delivery next = outbox.poll(); next != null; next = outbox.poll()) {
      try {
        next.listener.onEvent(next.event);
      } catch (Throwable thrown) {
        warn(thrown);
      }
    }
  }

  void idle() {
    for (List<RunListener> listeners : List.of(execution.services.listeners, ofRunner)) {
      for (RunListener listener : listeners) {
        try {
          listener.onIdle(execution.binding.name(), execution.ledger.id());
        } catch (Throwable thrown) {
          warn(thrown);
        }
      }
    }
  }

  private void warn(Throwable thrown) {
    Logs.warn("a listener of " + execution.binding.name() + " threw", thrown);
  }

  private Site at(Visit visit) {
    return execution.siteOf(visit);
  }

  void runStarted(@Nullable Object input) {
    Binding binding = execution.binding;
    report(
        new RunEvent.RunStarted(
            binding.name(), execution.ledger.id(), binding.values().open(input)));
  }

  void runResumed() {
    report(new RunEvent.RunResumed(execution.binding.name(), execution.ledger.id()));
  }

  void runEnded() {
    report(new RunEvent.RunEnded(execution.ledger.snapshot()));
  }

  void paused(Visit visit, OpenPause pause) {
    report(new RunEvent.Paused(at(visit), pause));
  }

  void emitted(Visit visit, Object value) {
    report(new RunEvent.Emitted(at(visit), value));
  }

  @Override
  public void started(Visit visit) {
    report(new RunEvent.NodeStarted(at(visit)));
  }

  @Override
  public void delayed(Visit visit, Duration delay) {
    report(new RunEvent.Delayed(at(visit), delay));
  }

  @Override
  public void succeeded(Visit visit, @Nullable Object output) {
    report(new RunEvent.NodeSucceeded(at(visit), execution.binding.values().open(output)));
  }

  @Override
  public void failed(Visit visit, Failure failure, @Nullable Duration retryIn) {
    report(new RunEvent.AttemptFailed(at(visit), failure, Optional.ofNullable(retryIn)));
  }

  @Override
  public void cancelled(Visit visit) {
    report(new RunEvent.NodeCancelled(at(visit)));
  }

  @Override
  public void routed(Visit visit, Verdicts.Choice choice, List<String> to) {
    report(new RunEvent.Routed(at(visit), choice.label(), to, choice.routes().isEmpty()));
  }

  @Override
  public void loopLimitReached(Visit visit, int max) {
    report(new RunEvent.LoopLimitReached(at(visit), max));
  }

  @Override
  public void expired(Visit visit) {
    report(new RunEvent.PauseExpired(at(visit)));
  }

  private record Delivery(RunListener listener, RunEvent event) {}
}
