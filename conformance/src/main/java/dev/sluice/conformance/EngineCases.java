package dev.sluice.conformance;

import static dev.sluice.Run.Status.CANCELLED;
import static dev.sluice.Run.Status.COMPLETED;
import static dev.sluice.Run.Status.FAILED;
import static dev.sluice.Run.Status.PAUSED;
import static dev.sluice.conformance.harness.Waits.PATIENCE;
import static dev.sluice.conformance.harness.Waits.until;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.Engine;
import dev.sluice.EngineOptions;
import dev.sluice.Failure;
import dev.sluice.OpenPause;
import dev.sluice.PauseClosedException;
import dev.sluice.Run;
import dev.sluice.Runner;
import dev.sluice.conformance.harness.Events;
import dev.sluice.conformance.harness.Harness;
import dev.sluice.conformance.harness.SimulatedTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;

/** What all cases share: a fresh engine on simulated time, and ways to wait for its runs. */
@Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class EngineCases {
  private final List<Engine> opened = new ArrayList<>();
  private Harness.@Nullable Simulation simulation;
  private @Nullable Harness harness;

  final void runOn(Harness engines) {
    harness = engines;
  }

  final Harness harness() {
    return requireNonNull(harness, "no harness was given to runOn");
  }

  @AfterEach
  final void closeEngines() {
    opened.forEach(Engine::close);
  }

  /** Returns the case's engine, whose clock is {@link #time}. */
  final Engine engine() {
    return simulation().engine();
  }

  final SimulatedTime time() {
    return simulation().time();
  }

  /** Opens an engine on real time. */
  final Engine realEngine(EngineOptions options) {
    Engine engine = harness().open(options);
    opened.add(engine);
    return engine;
  }

  /** Returns what {@link #engine} reports from now on. */
  final Events listen() {
    Events events = new Events();
    engine().addListener(events);
    return events;
  }

  private Harness.Simulation simulation() {
    if (simulation == null) {
      simulation = harness().simulate(EngineOptions.defaults());
      opened.add(simulation.engine());
    }
    return simulation;
  }

  /** Waits until a run has ended, which {@code await} does not do for one that is paused. */
  static <R> Run<R> finished(Runner<?, R> flow, String id) {
    until(() -> assertThat(status(flow, id)).isIn(COMPLETED, FAILED, CANCELLED));
    return flow.await(id, PATIENCE);
  }

  static Run.Status status(Runner<?, ?> flow, String id) {
    return flow.find(id).orElseThrow().status();
  }

  /** Waits until a run lists this many open pauses, whatever else it is doing. */
  static List<OpenPause> awaitPauses(Runner<?, ?> flow, String id, int count) {
    until(() -> assertThat(flow.find(id).orElseThrow().pauses()).hasSize(count));
    return flow.find(id).orElseThrow().pauses();
  }

  static OpenPause onlyPause(Run<?> run) {
    assertThat(run.status()).as("%s", run).isEqualTo(PAUSED);
    assertThat(run.pauses()).hasSize(1);
    return run.pauses().get(0);
  }

  /** Returns the id of the run's open pause that asks this question. */
  static String pauseAsking(Run<?> run, Object question) {
    assertThat(run.pauses()).extracting(OpenPause::question).containsOnlyOnce(question);
    return run.pauses().stream()
        .filter(pause -> question.equals(pause.question()))
        .findFirst()
        .orElseThrow()
        .id();
  }

  static Failure assertFailed(Run<?> run, String node, Class<? extends Throwable> type) {
    assertThat(run.status()).as("%s", run).isEqualTo(FAILED);
    assertThat(run.failure().type()).as(run.failure().stackTrace()).isEqualTo(type.getName());
    assertThat(run.failure().node()).isEqualTo(node);
    return run.failure();
  }

  static void assertClosed(Runner<?, ?> flow, String pauseId, Object reply) {
    assertThatThrownBy(() -> flow.reply(pauseId, reply)).isInstanceOf(PauseClosedException.class);
  }
}
