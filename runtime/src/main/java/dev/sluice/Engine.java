package dev.sluice;

import dev.sluice.memory.MemoryEngine;
import java.util.List;

/** Holds runs and moves them along. One engine serves any number of workflows, from any thread. */
public interface Engine extends AutoCloseable {
  /** Returns an engine that keeps its runs in memory, with default options. */
  static Engine inMemory() {
    return inMemory(EngineOptions.defaults());
  }

  /** Returns an engine that keeps its runs in memory. */
  static Engine inMemory(EngineOptions options) {
    return new MemoryEngine(options);
  }

  /** Adds a listener for every run of this engine. */
  void addListener(RunListener listener);

  /** Adds an interceptor around every node of this engine, inside those that were added before. */
  void addInterceptor(NodeInterceptor interceptor);

  /**
   * Returns a runner for each workflow that was created on this engine, in order of name. Where one
   * was created more than once, it runs on the latest object.
   */
  List<Runner<?, ?>> workflows();

  /** Lists the runs that match, newest first. */
  Page<Run<?>> runs(Query query);

  /** Lists the open pauses of the runs that match, oldest first. */
  Page<OpenPause> pauses(Query query);

  /** Refuses new work. The in-memory engine cancels its unfinished runs. */
  @Override
  void close();
}
