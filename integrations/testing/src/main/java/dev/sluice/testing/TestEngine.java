package dev.sluice.testing;

import dev.sluice.EngineOptions;
import dev.sluice.NodeInterceptor;
import dev.sluice.OpenPause;
import dev.sluice.Page;
import dev.sluice.Query;
import dev.sluice.Run;
import dev.sluice.RunEvent;
import dev.sluice.RunListener;
import dev.sluice.Runner;
import dev.sluice.UnstorableValueException;
import dev.sluice.driver.Binding;
import dev.sluice.driver.Values;
import dev.sluice.memory.MemoryEngine;
import dev.sluice.spi.Host;
import dev.sluice.spi.HostedRunner;
import dev.sluice.spi.Wiring;
import dev.sluice.values.ValueFormats;
import dev.sluice.values.ValueOptions;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The in-memory engine, made for tests. Create workflows on it as on any other. It is thread-safe.
 *
 * <ul>
 *   <li>A delay or a wait before a retry is skipped, once no node of its run is at work.
 *   <li>A node's timeout counts real time, and what the test {@linkplain #advance advances}.
 *   <li>A pause expires only through {@link #expire} or {@link #advance}.
 * </ul>
 */
public final class TestEngine implements Host {
  static final long ALWAYS = Long.MAX_VALUE;

  private static final Duration FOREVER = Duration.ofNanos(Long.MAX_VALUE);

  private final SkippingClock clock = new SkippingClock();
  private final Recorder recorder = new Recorder();
  private final StandIns standIns = new StandIns();
  private final MemoryEngine engine;
  private final @Nullable ValueFormats formats;

  private TestEngine(@Nullable ValueFormats formats) {
    this.formats = formats;
    this.engine =
        new MemoryEngine(
            EngineOptions.defaults().withTimekeeper(clock).withFinishedRunsKept(Integer.MAX_VALUE));
    engine.addListener(recorder);
    engine.addListener(standIns);
    engine.addInterceptor(standIns);
  }

  /** Returns an engine that passes values on as they are. */
  public static TestEngine create() {
    return new TestEngine(null);
  }

  /** Like {@link #withJsonRoundTrip(ValueOptions)}, with default options. */
  public static TestEngine withJsonRoundTrip() {
    return withJsonRoundTrip(ValueOptions.defaults());
  }

  /**
   * Returns an engine that writes every value as a durable engine does, and passes on what it reads
   * back. A type or a value that could not be stored is an {@link UnstorableValueException} here
   * too.
   */
  public static TestEngine withJsonRoundTrip(ValueOptions options) {
    return new TestEngine(ValueFormats.of(options));
  }

  /**
   * Replaces what a node does, in each workflow on this engine that has one of that name.
   *
   * @param node its name; inside a child, its path, such as {@code section/draft}
   * @throws IllegalArgumentException if no workflow that was created so far has it
   */
  public Forcing force(String node) {
    return new Forcing(standIns, standIns.find(node), ALWAYS);
  }

  /** Returns what has happened in a run so far. */
  public Trail trail(Run<?> run) {
    return recorder.trail(run);
  }

  /** Returns the trail of the run that started last, which may be a {@code call}. */
  public Trail lastTrail() {
    List<Trail> trails = trails();
    if (trails.isEmpty()) {
      throw new IllegalStateException("nothing has run on this engine");
    }
    return trails.get(trails.size() - 1);
  }

  List<Trail> trails() {
    return recorder.trails();
  }

  /** Returns the engine's time, which only {@link #advance} and {@link #expire} move. */
  public Instant now() {
    return clock.now();
  }

  /**
   * Moves the time of every run, and returns once the waits, timeouts and expiries that were passed
   * have taken effect. The nodes that they lead to may still be running, so {@code await} the run.
   */
  public void advance(Duration by) {
    clock.advance(by);
    for (Trail trail : trails()) {
      RunEvent any = trail.events().get(0);
      Runner<?, ?> runner = runnerOf(any.workflow());
      // The briefest wait still lets a step that has begun come to its end.
      runner.find(any.runId()).ifPresent(run -> runner.await(run.id(), Duration.ofNanos(1)));
    }
  }

  /**
   * {@linkplain #advance Advances} to the first expiry among a run's open pauses, and returns the
   * run once it has stopped again.
   *
   * @throws IllegalStateException if it has no open pause that expires
   */
  @SuppressWarnings("unchecked") // It is the same run, so it has the same type of result.
  public <R> Run<R> expire(Run<R> run) {
    Runner<?, R> runner = (Runner<?, R>) runnerOf(run.workflow());
    Instant first =
        runner.await(run.id(), Duration.ZERO).pauses().stream()
            .flatMap(pause -> pause.expiresAt().stream())
            .min(Comparator.naturalOrder())
            .orElseThrow(
                () ->
                    new IllegalStateException(
                        "the run '" + run.id() + "' has no open pause that expires"));
    advance(Duration.between(now(), first));
    return runner.await(run.id(), FOREVER);
  }

  private Runner<?, ?> runnerOf(String workflow) {
    return workflows().stream()
        .filter(runner -> runner.graph().name().equals(workflow))
        .findFirst()
        .orElseThrow(
            () -> new IllegalArgumentException(workflow + " was not created on this engine"));
  }

  /**
   * Skips no more waits, so that a test can look at a run in the middle of one and then {@link
   * #advance}.
   */
  public void stopSkipping() {
    clock.stopSkipping();
  }

  @Override
  public <I, R> HostedRunner<I, R> register(Wiring wiring) {
    Binding binding =
        formats == null
            ? new Binding(wiring, Values.AS_THEY_ARE)
            : new RoundTrip(formats).bind(wiring, "a durable engine");
    HostedRunner<I, R> runner = engine.register(binding);
    standIns.add(binding, runner);
    return runner;
  }

  @Override
  public void addListener(RunListener listener) {
    engine.addListener(listener);
  }

  /** Adds an interceptor, which does not see the calls that were {@linkplain #force forced}. */
  @Override
  public void addInterceptor(NodeInterceptor interceptor) {
    engine.addInterceptor(interceptor);
  }

  @Override
  public List<Runner<?, ?>> workflows() {
    return engine.workflows();
  }

  @Override
  public Page<Run<?>> runs(Query query) {
    return engine.runs(query);
  }

  @Override
  public Page<OpenPause> pauses(Query query) {
    return engine.pauses(query);
  }

  @Override
  public void close() {
    engine.close();
  }
}
