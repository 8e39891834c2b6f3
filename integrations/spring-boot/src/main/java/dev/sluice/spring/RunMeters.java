package dev.sluice.spring;

import dev.sluice.NodeInterceptor;
import dev.sluice.Run;
import dev.sluice.RunEvent;
import dev.sluice.RunListener;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/**
 * Counts and times runs in Micrometer. Every tag comes from the graph, so the number of meters is
 * bounded.
 */
final class RunMeters implements RunListener, NodeInterceptor {
  private final MeterRegistry registry;

  RunMeters(MeterRegistry registry) {
    this.registry = registry;
  }

  @Override
  public void onEvent(RunEvent event) {
    if (event instanceof RunEvent.RunEnded ended) {
      Run<?> run = ended.run();
      Duration took = Duration.between(run.startedAt(), Instant.now());
      // Micrometer would drop a run that began on a machine whose clock is ahead.
      registry
          .timer("sluice.runs", "workflow", run.workflow(), "status", run.status().name())
          .record(took.isNegative() ? Duration.ZERO : took);
    } else if (event instanceof RunEvent.AttemptFailed failed) {
      if (failed.retryIn().isPresent()) {
        count("sluice.retries", failed);
      }
      if (failed.timedOut()) {
        count("sluice.timeouts", failed);
      }
    } else if (event instanceof RunEvent.Routed routed && routed.byDefault()) {
      count("sluice.default.routes", routed);
    } else if (event instanceof RunEvent.LoopLimitReached reached) {
      count("sluice.loop.limits", reached);
    } else if (event instanceof RunEvent.PauseExpired expired) {
      count("sluice.expiries", expired);
    }
  }

  private void count(String name, RunEvent.AtNode event) {
    registry.counter(name, tagsOf(event.site())).increment();
  }

  @Override
  public @Nullable Object intercept(RunEvent.Site site, Call call) throws Throwable {
    Timer.Sample sample = Timer.start(registry);
    Object returned;
    try {
      returned = call.proceed();
    } catch (Throwable thrown) {
      stop(sample, site, thrown);
      throw thrown;
    }
    if (returned instanceof CompletionStage<?> stage) {
      var unused = stage.whenComplete((value, thrown) -> stop(sample, site, thrown));
    } else {
      stop(sample, site, null);
    }
    return returned;
  }

  private void stop(Timer.Sample sample, RunEvent.Site site, @Nullable Throwable thrown) {
    sample.stop(
        registry.timer(
            "sluice.attempts", tagsOf(site).and("outcome", thrown == null ? "SUCCESS" : "ERROR")));
  }

  private static Tags tagsOf(RunEvent.Site site) {
    return Tags.of("workflow", site.workflow(), "node", site.node());
  }
}
