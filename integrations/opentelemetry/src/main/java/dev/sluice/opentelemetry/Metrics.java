package dev.sluice.opentelemetry;

import dev.sluice.Run;
import dev.sluice.RunEvent;
import io.opentelemetry.api.common.Attributes;
import io.opentelemetry.api.metrics.DoubleHistogram;
import io.opentelemetry.api.metrics.LongCounter;
import io.opentelemetry.api.metrics.Meter;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Counts and times. Every attribute comes from the graph, so the number of series is bounded. */
final class Metrics {
  /** From a quick node to a run that waited a week for a person. */
  private static final List<Double> BUCKETS =
      List.of(
          0.005, 0.025, 0.1, 0.25, 0.5, 1d, 2.5, 5d, 10d, 30d, 60d, 300d, 3600d, 86_400d, 604_800d);

  private final DoubleHistogram runs;
  private final DoubleHistogram attempts;
  private final LongCounter retries;
  private final LongCounter timeouts;
  private final LongCounter defaultRoutes;
  private final LongCounter loopLimits;
  private final LongCounter expiries;

  Metrics(Meter meter) {
    runs = seconds(meter, "sluice.run.duration", "From a run's start to its end, pauses included");
    attempts = seconds(meter, "sluice.attempt.duration", "One attempt of a node");
    retries = counter(meter, "sluice.retries", "Failed attempts that another follows");
    timeouts = counter(meter, "sluice.timeouts", "Attempts that timed out");
    defaultRoutes = counter(meter, "sluice.default_routes", "Default routes taken");
    loopLimits = counter(meter, "sluice.loop_limits", "Loop limits hit");
    expiries = counter(meter, "sluice.expiries", "Pauses that expired");
  }

  private static DoubleHistogram seconds(Meter meter, String name, String description) {
    return meter
        .histogramBuilder(name)
        .setUnit("s")
        .setDescription(description)
        .setExplicitBucketBoundariesAdvice(BUCKETS)
        .build();
  }

  private static LongCounter counter(Meter meter, String name, String description) {
    return meter.counterBuilder(name).setDescription(description).build();
  }

  void count(RunEvent event) {
    if (event instanceof RunEvent.RunEnded ended) {
      Run<?> run = ended.run();
      runs.record(
          secondsOf(Duration.between(run.startedAt(), Instant.now())),
          Attributes.of(Keys.WORKFLOW, run.workflow(), Keys.STATUS, Keys.textOf(run.status())));
    } else if (event instanceof RunEvent.AttemptFailed failed) {
      if (failed.retryIn().isPresent()) {
        retries.add(1, at(failed.site()));
      }
      if (failed.timedOut()) {
        timeouts.add(1, at(failed.site()));
      }
    } else if (event instanceof RunEvent.Routed routed && routed.byDefault()) {
      defaultRoutes.add(1, at(routed.site()));
    } else if (event instanceof RunEvent.LoopLimitReached reached) {
      loopLimits.add(1, at(reached.site()));
    } else if (event instanceof RunEvent.PauseExpired expired) {
      expiries.add(1, at(expired.site()));
    }
  }

  void attemptEnded(RunEvent.Site site, Outcome outcome, Duration took) {
    attempts.record(
        secondsOf(took), at(site).toBuilder().put(Keys.OUTCOME, Keys.textOf(outcome)).build());
  }

  private static Attributes at(RunEvent.Site site) {
    return Attributes.of(Keys.WORKFLOW, site.workflow(), Keys.NODE, site.node());
  }

  private static double secondsOf(Duration duration) {
    // The run may have started on a machine whose clock is ahead.
    return Math.max(0, duration.getSeconds() + duration.getNano() / 1e9);
  }
}
