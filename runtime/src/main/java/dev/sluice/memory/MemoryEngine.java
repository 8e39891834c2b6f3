package dev.sluice.memory;

import static java.util.Objects.requireNonNull;

import dev.sluice.EngineOptions;
import dev.sluice.NodeInterceptor;
import dev.sluice.OpenPause;
import dev.sluice.Page;
import dev.sluice.Query;
import dev.sluice.Run;
import dev.sluice.RunListener;
import dev.sluice.Runner;
import dev.sluice.driver.Binding;
import dev.sluice.driver.Services;
import dev.sluice.driver.Values;
import dev.sluice.spi.Host;
import dev.sluice.spi.HostedRunner;
import dev.sluice.spi.Wiring;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Keeps every unfinished run, and the latest finished ones, on the heap. */
public final class MemoryEngine implements Host {
  final Services services;

  /** Numbers runs and pauses in the order that they came, for listing. */
  final AtomicLong sequence = new AtomicLong();

  private final Map<String, RunTable> tables = new ConcurrentHashMap<>();
  private final Map<String, Runner<?, ?>> runners = new ConcurrentHashMap<>();
  private final Map<Long, MemoryRun> finished = new LinkedHashMap<>();
  private final int finishedRunsKept;
  private volatile boolean closed;

  /** Creates an engine, which holds no thread until a run needs one. */
  public MemoryEngine(EngineOptions options) {
    this.services = new Services(options);
    this.finishedRunsKept = options.finishedRunsKept();
  }

  @Override
  public <I, R> HostedRunner<I, R> register(Wiring wiring) {
    return register(new Binding(wiring, Values.AS_THEY_ARE));
  }

  /** Takes up a workflow whose {@link Values} keep each value as itself or as a copy. */
  public <I, R> HostedRunner<I, R> register(Binding binding) {
    checkOpen();
    tables.putIfAbsent(
        binding.name(),
        new RunTable(binding.name(), new ConcurrentHashMap<>(), new ConcurrentHashMap<>()));
    HostedRunner<I, R> runner =
        new MemoryRunner<>(this, requireNonNull(tables.get(binding.name())), binding, List.of());
    runners.put(binding.name(), runner);
    return runner;
  }

  @Override
  public List<Runner<?, ?>> workflows() {
    return List.copyOf(new TreeMap<>(runners).values());
  }

  @Override
  public void addListener(RunListener listener) {
    services.addListener(listener);
  }

  @Override
  public void addInterceptor(NodeInterceptor interceptor) {
    services.addInterceptor(interceptor);
  }

  @Override
  public Page<Run<?>> runs(Query query) {
    Stream<MemoryRun> runs =
        tables(query)
            .flatMap(table -> table.runs().values().stream())
            .filter(run -> run.matches(query));
    return page(runs, run -> -run.sequence, MemoryRun::snapshot, query);
  }

  @Override
  public Page<OpenPause> pauses(Query query) {
    Stream<RunTable.Listed> pauses =
        tables(query)
            .flatMap(table -> table.pauses().values().stream())
            .filter(listed -> listed.run().matches(query));
    return page(pauses, RunTable.Listed::sequence, listed -> listed.pause().snapshot(), query);
  }

  private Stream<RunTable> tables(Query query) {
    return tables.values().stream()
        .filter(table -> query.workflow().map(table.workflow()::equals).orElse(true));
  }

  private static <T, S> Page<S> page(
      Stream<T> all, ToLongFunction<T> order, Function<T, S> snapshot, Query query) {
    long after = query.after().map(MemoryEngine::parseCursor).orElse(Long.MIN_VALUE);
    // Picks the page in one pass, so that runs need not pay for keeping an index in order.
    TreeMap<Long, T> first = new TreeMap<>();
    all.forEach(
        item -> {
          long place = order.applyAsLong(item);
          if (place > after && (first.size() <= query.limit() || place < first.lastKey())) {
            first.put(place, item);
            if (first.size() > query.limit() + 1) {
              first.pollLastEntry();
            }
          }
        });
    List<T> found = new ArrayList<>(first.values());
    boolean more = found.size() > query.limit();
    return new Page<>(
        found.stream().limit(query.limit()).map(snapshot).toList(),
        more
            ? Optional.of(Long.toString(order.applyAsLong(found.get(query.limit() - 1))))
            : Optional.empty());
  }

  private static long parseCursor(String cursor) {
    try {
      return Long.parseLong(cursor);
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException("'" + cursor + "' is not the cursor of a page", e);
    }
  }

  void finished(MemoryRun run) {
    synchronized (finished) {
      finished.put(run.sequence, run);
      if (finished.size() > finishedRunsKept) {
        Iterator<MemoryRun> oldest = finished.values().iterator();
        oldest.next().unlist();
        oldest.remove();
      }
    }
  }

  void resumed(MemoryRun run) {
    synchronized (finished) {
      finished.remove(run.sequence);
      run.list();
    }
  }

  boolean isClosed() {
    return closed;
  }

  void checkOpen() {
    if (closed) {
      throw new IllegalStateException("the engine is closed");
    }
  }

  @Override
  public void close() {
    closed = true;
    for (RunTable table : tables.values()) {
      table.runs().values().forEach(MemoryRun::cancel);
    }
  }
}
