package dev.sluice.memory;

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
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Keeps every unfinished run, and the latest finished ones, on the heap. */
public final class MemoryEngine implements Host {
  final Services services;

  private final Map<String, Runner<?, ?>> runners = new ConcurrentHashMap<>();

  private final int finishedRunsKept;
  private volatile boolean closed;

  /** Made on first use, which for an engine that only serves {@code call} is never. */
  private @Nullable KeptRuns kept;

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
    HostedRunner<I, R> runner = new MemoryRunner<>(this, binding, List.of());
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
    return kept().runs(query);
  }

  @Override
  public Page<OpenPause> pauses(Query query) {
    return kept().pauses(query);
  }

  synchronized KeptRuns kept() {
    if (kept == null) {
      kept = new KeptRuns(finishedRunsKept);
    }
    return kept;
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
    for (MemoryRun run : kept().all()) {
      run.cancel();
    }
  }
}
