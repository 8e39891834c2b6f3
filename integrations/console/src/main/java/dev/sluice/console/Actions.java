package dev.sluice.console;

import dev.sluice.Engine;
import dev.sluice.Run;
import dev.sluice.Runner;
import dev.sluice.console.RunViews.Summary;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;

/** What people do to runs. None of it waits for a node. */
final class Actions {
  /** How long to wait for a resumption to be taken or refused, where an engine reports neither. */
  private static final int RESUME_SECONDS = 3;

  private final Engine engine;

  Actions(Engine engine) {
    this.engine = engine;
  }

  Summary start(Request request) {
    return Summary.of(start(request.runner(engine), request));
  }

  @SuppressWarnings("NullAway") // Null is the input of a workflow that reads none.
  private static <I> Run<?> start(Runner<I, ?> runner, Request request) {
    I input = runner.takesInput() ? runner.readInput(request.body()) : null;
    Optional<String> id = request.optional("id");
    return id.isPresent() ? runner.start(id.get(), input) : runner.start(input);
  }

  Summary reply(Request request) {
    return Summary.of(request.runner(engine).startReply(request.required("pause"), request.body()));
  }

  Summary cancel(Request request) {
    return Summary.of(request.runner(engine).cancel(request.required("id")));
  }

  /** Resuming runs nodes on the calling thread, so it gets one that outlives the request. */
  Summary resume(Request request) {
    String id = request.required("id");
    boolean repeat = request.optional("repeat").filter("true"::equals).isPresent();
    CompletableFuture<Boolean> taken = new CompletableFuture<>();
    Runner<?, ?> runner = request.runner(engine).withListener(event -> taken.complete(true));
    Thread thread = new Thread(() -> resume(runner, id, repeat, taken), "sluice-console-resume");
    thread.setDaemon(true);
    thread.start();
    try {
      taken.completeOnTimeout(true, RESUME_SECONDS, TimeUnit.SECONDS).join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException refusal ? refusal : e;
    }
    return Summary.of(RunViews.find(runner, id));
  }

  private static void resume(
      Runner<?, ?> runner, String id, boolean repeat, CompletableFuture<Boolean> taken) {
    try {
      var unused = repeat ? runner.resumeRepeating(id) : runner.resume(id);
      taken.complete(true);
    } catch (RuntimeException e) {
      if (!taken.completeExceptionally(e)) {
        Problem.LOG.log(System.Logger.Level.WARNING, "could not resume run '" + id + "'", e);
      }
    }
  }
}
