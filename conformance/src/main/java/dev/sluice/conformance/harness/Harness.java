package dev.sluice.conformance.harness;

import dev.sluice.Engine;
import dev.sluice.EngineOptions;
import dev.sluice.Timekeeper;

/** How the suite gets at one kind of engine. The suite closes every engine that it opens. */
@FunctionalInterface
public interface Harness {
  /** Opens an engine that has no runs. It keeps real time unless the options say otherwise. */
  Engine open(EngineOptions options);

  /**
   * Opens an engine whose time stands still until a case moves it. Override this for an engine that
   * takes its time from somewhere other than a {@link Timekeeper}.
   */
  default Simulation simulate(EngineOptions options) {
    SimulatedTimekeeper time = new SimulatedTimekeeper();
    return new Simulation(open(options.withTimekeeper(time)), time);
  }

  /** Returns how many rounds, attempts, items or runs to use where a big case asks for these. */
  default int scaled(int size) {
    return size;
  }

  /** An engine and the time that it lives in. */
  record Simulation(Engine engine, SimulatedTime time) {}
}
