package dev.sluice.spi;

import static java.util.Objects.requireNonNull;

import dev.sluice.EncodedReply;
import dev.sluice.Engine;
import dev.sluice.Run;
import dev.sluice.RunListener;
import dev.sluice.Runner;
import dev.sluice.graph.Graph;
import java.time.Duration;
import java.util.Optional;

/** The parent of every generated class. It hands each call to the engine. */
public abstract class GeneratedRunner<I, R> implements Runner<I, R> {
  private final HostedRunner<I, R> hosted;

  /** Registers a workflow with an engine. */
  protected GeneratedRunner(Wiring wiring, Engine engine) {
    if (!(requireNonNull(engine, "engine") instanceof Host host)) {
      throw new IllegalArgumentException(
          engine.getClass().getName() + " is not one of Sluice's engines");
    }
    this.hosted = host.register(wiring);
  }

  /** Copies a runner, with one more listener. */
  protected GeneratedRunner(GeneratedRunner<I, R> original, RunListener listener) {
    this.hosted = original.hosted.withListener(requireNonNull(listener, "listener"));
  }

  /** Returns the engine's runner. */
  protected final HostedRunner<I, R> hosted() {
    return hosted;
  }

  @Override
  public final Run<R> run(I input) {
    return hosted.run(input);
  }

  @Override
  public final Run<R> run(String id, I input) {
    return hosted.run(id, input);
  }

  @Override
  public final Run<R> start(I input) {
    return hosted.start(input);
  }

  @Override
  public final Run<R> start(String id, I input) {
    return hosted.start(id, input);
  }

  @Override
  public final Run<R> await(String id, Duration timeout) {
    return hosted.await(id, timeout);
  }

  @Override
  public final Optional<Run<R>> find(String id) {
    return hosted.find(id);
  }

  @Override
  public final Run<R> reply(String pauseId, Object reply) {
    return hosted.reply(pauseId, reply);
  }

  @Override
  public final Run<R> startReply(String pauseId, Object reply) {
    return hosted.startReply(pauseId, reply);
  }

  @Override
  public final Run<R> cancel(String id) {
    return hosted.cancel(id);
  }

  @Override
  public final Run<R> resume(String id) {
    return hosted.resume(id);
  }

  @Override
  public final Run<R> resumeRepeating(String id) {
    return hosted.resumeRepeating(id);
  }

  @Override
  public final Graph graph() {
    return hosted.graph();
  }

  @Override
  public final boolean takesInput() {
    return hosted.takesInput();
  }

  @Override
  public final I readInput(EncodedReply input) {
    return hosted.readInput(input);
  }
}
