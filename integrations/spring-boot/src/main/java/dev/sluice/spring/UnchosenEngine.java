package dev.sluice.spring;

import dev.sluice.NodeInterceptor;
import dev.sluice.OpenPause;
import dev.sluice.Page;
import dev.sluice.Query;
import dev.sluice.Run;
import dev.sluice.RunListener;
import dev.sluice.Runner;
import dev.sluice.spi.Host;
import dev.sluice.spi.HostedRunner;
import dev.sluice.spi.Wiring;
import java.util.List;

/**
 * The in-memory engine where nobody asked for it. It takes no workflow whose runs could be left
 * waiting.
 */
final class UnchosenEngine implements Host {
  private final Host memory;

  UnchosenEngine(Host memory) {
    this.memory = memory;
  }

  @Override
  public <I, R> HostedRunner<I, R> register(Wiring wiring) {
    if (wiring.graph().canPause()) {
      throw new IllegalStateException(
          wiring.graph().name()
              + " can pause, and a restart would lose its runs. Set sluice.engine to sqlite, postgres or temporal; or to memory, to accept that.");
    }
    return memory.register(wiring);
  }

  @Override
  public void addListener(RunListener listener) {
    memory.addListener(listener);
  }

  @Override
  public void addInterceptor(NodeInterceptor interceptor) {
    memory.addInterceptor(interceptor);
  }

  @Override
  public List<Runner<?, ?>> workflows() {
    return memory.workflows();
  }

  @Override
  public Page<Run<?>> runs(Query query) {
    return memory.runs(query);
  }

  @Override
  public Page<OpenPause> pauses(Query query) {
    return memory.pauses(query);
  }

  @Override
  public void close() {
    memory.close();
  }
}
