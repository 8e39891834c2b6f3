package dev.sluice.spi;

import dev.sluice.Engine;

/** The side of an {@link Engine} that generated classes use. Every engine implements it. */
public interface Host extends Engine {
  /** Takes up a workflow, with any unfinished runs that it has. */
  <I, R> HostedRunner<I, R> register(Wiring wiring);
}
