package dev.sluice.spi;

import dev.sluice.Run;
import dev.sluice.RunListener;
import dev.sluice.Runner;

/**
 * An engine's runner for one workflow, with the operations that generated classes give types to.
 */
public interface HostedRunner<I, R> extends Runner<I, R> {
  /** Runs a workflow that cannot pause to its result. */
  R call(I input);

  /** Like {@link #reply}, but refuses a pause that belongs to another node. */
  Run<R> replyTo(String node, String pauseId, Object reply);

  @Override
  HostedRunner<I, R> withListener(RunListener listener);
}
