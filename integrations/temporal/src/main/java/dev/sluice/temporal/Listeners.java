package dev.sluice.temporal;

import static java.util.Objects.requireNonNull;

import com.google.common.cache.CacheBuilder;
import dev.sluice.RunEvent;
import dev.sluice.RunListener;
import dev.sluice.attempt.Logs;
import dev.sluice.attempt.Threads;
import dev.sluice.temporal.wire.Audience;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Delivers the events that arise in this process: those of one run in order, one at a time. */
final class Listeners implements Audience {
  /** A run may end on another worker, so those that were last heard of longest ago are dropped. */
  private static final int MAX_RUNS_WITH_LISTENERS = 100_000;

  private static final ThreadLocal<Key> DELIVERING = new ThreadLocal<>();

  private final Function<String, Snapshots> readers;
  private final List<RunListener> ofEngine = new CopyOnWriteArrayList<>();
  private final Map<Key, List<RunListener>> ofRunner =
      CacheBuilder.newBuilder()
          .maximumSize(MAX_RUNS_WITH_LISTENERS)
          .<Key, List<RunListener>>build()
          .asMap();
  private final Map<Key, CompletableFuture<?>> lastDelivery = new ConcurrentHashMap<>();
  private final Map<Key, List<Runnable>> callers = new ConcurrentHashMap<>();

  Listeners(Function<String, Snapshots> readers) {
    this.readers = readers;
  }

  void add(RunListener listener) {
    ofEngine.add(requireNonNull(listener, "listener"));
  }

  /**
   * Lets a runner's listeners hear a run. One that has stopped changes hands, and one that is
   * moving, or that its own listener moves, keeps the listeners that it has. Returns what undoes
   * this, should the runner's request lose.
   */
  Runnable attach(Key run, List<RunListener> listeners, boolean hasStopped) {
    List<RunListener> before = ofRunner.getOrDefault(run, List.of());
    List<RunListener> after =
        hasStopped && !isCalledByListenerOf(run)
            ? listeners
            : Stream.concat(before.stream(), listeners.stream()).distinct().toList();
    set(run, after);
    return () -> {
      if (ofRunner.getOrDefault(run, List.of()).equals(after)) {
        set(run, before);
      }
    };
  }

  private void set(Key run, List<RunListener> listeners) {
    ofRunner.compute(run, (unused, old) -> listeners.isEmpty() ? null : listeners);
  }

  @Override
  public void tell(String workflow, String runId, Function<Reader, RunEvent> event) {
    queue(
        new Key(workflow, runId),
        () -> {
          RunEvent made = event.apply(readers.apply(workflow));
          return listener -> listener.onEvent(made);
        });
  }

  @Override
  public void idle(String workflow, String runId) {
    queue(new Key(workflow, runId), () -> listener -> listener.onIdle(workflow, runId));
  }

  private void queue(Key run, Supplier<Consumer<RunListener>> news) {
    List<RunListener> own = ofRunner.getOrDefault(run, List.of());
    if (own.isEmpty() && ofEngine.isEmpty()) {
      return;
    }
    List<RunListener> all = Stream.concat(ofEngine.stream(), own.stream()).toList();
    Runnable delivery =
        () ->
            Logs.guard(
                "an event of " + run.workflow + " could not be read",
                () -> deliver(run, news.get(), all));
    CompletableFuture<?> queued =
        lastDelivery.compute(
            run,
            (unused, last) ->
                last == null
                    ? CompletableFuture.runAsync(delivery, Threads.control())
                    : last.thenRunAsync(delivery, Threads.control()));
    var unused = queued.thenRun(() -> lastDelivery.remove(run, queued));
  }

  private static void deliver(Key run, Consumer<RunListener> news, List<RunListener> listeners) {
    DELIVERING.set(run);
    try {
      for (RunListener listener : listeners) {
        Logs.guard("a listener of " + run.workflow + " threw", () -> news.accept(listener));
      }
    } finally {
      DELIVERING.remove();
    }
  }

  @Override
  public void closed(String workflow, String runId) {
    ofRunner.remove(new Key(workflow, runId));
  }

  /** Returns whether this thread is inside a listener that hears an event of the run. */
  static boolean isCalledByListenerOf(Key run) {
    return run.equals(DELIVERING.get());
  }

  /** Waits this long for the run's events so far to be heard, unless a listener is asking. */
  void flush(Key run, long nanos) {
    CompletableFuture<?> last = lastDelivery.get(run);
    if (last != null && DELIVERING.get() == null) {
      try {
        last.get(nanos, TimeUnit.NANOSECONDS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      } catch (ExecutionException | TimeoutException notHeard) {
        // The caller gets the run all the same.
      }
    }
  }

  /** Calls {@code wake} whenever the run stops on this worker, until the result is run. */
  Runnable watch(Key run, Runnable wake) {
    callers.merge(
        run, List.of(wake), (old, added) -> Stream.concat(old.stream(), added.stream()).toList());
    return () ->
        callers.computeIfPresent(
            run,
            (unused, old) ->
                old.size() == 1
                    ? null
                    : old.stream().filter(other -> !other.equals(wake)).toList());
  }

  @Override
  public void stopped(String workflow, String runId) {
    callers.getOrDefault(new Key(workflow, runId), List.of()).forEach(Runnable::run);
  }

  record Key(String workflow, String runId) {}
}
