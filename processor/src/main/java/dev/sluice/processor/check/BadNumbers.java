package dev.sluice.processor.check;

import dev.sluice.graph.Durations;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.NodeModel;
import dev.sluice.processor.model.PauseSpec;
import dev.sluice.processor.model.RetrySpec;
import java.time.Duration;

/** Counts, shares and durations are in range. */
final class BadNumbers {
  /** Keeps every duration within a {@code long} of nanoseconds. */
  private static final Duration LONGEST = Duration.ofDays(36_525);

  private final NodeModel node;
  private final Report report;

  private BadNumbers(NodeModel node, Report report) {
    this.node = node;
    this.report = report;
  }

  static void check(NodeModel node, Report report) {
    BadNumbers check = new BadNumbers(node, report);
    node.retry().ifPresent(check::retry);
    node.timeout()
        .ifPresent(
            timeout -> check.limit("timeout", timeout, "Every attempt would time out at once."));
    node.delay().ifPresent(delay -> check.duration("delay", delay));
    node.pause()
        .flatMap(PauseSpec::expires)
        .ifPresent(
            expires ->
                check.limit(
                    "expires", expires, "The pause would close before anyone could reply."));
    node.loop().ifPresent(loop -> check.count("max", loop.max(), "The node would never run."));
    node.each()
        .ifPresent(
            each -> check.count("parallelism", each.parallelism(), "No item would ever start."));
  }

  private void retry(RetrySpec retry) {
    count(
        "attempts",
        retry.attempts(),
        "The first call is an attempt too, so the node would never run.");
    duration("delay", retry.delay());
    duration("maxDelay", retry.maxDelay());
    double factor = retry.factor().value();
    if (!Double.isFinite(factor) || factor < 1) {
      refuse(
          "factor",
          retry.factor(),
          "at least 1",
          "Each wait is the one before times the factor; 1 keeps them equal.");
    }
    double jitter = retry.jitter().value();
    if (Double.isNaN(jitter) || jitter < 0 || jitter > 1) {
      refuse(
          "jitter",
          retry.jitter(),
          "from 0 to 1",
          "It is the share of a wait that is added or taken off; 0.2 means 20%.");
    }
  }

  private void count(String setting, Located<Integer> count, String consequence) {
    if (count.value() < 1) {
      refuse(setting, count, "at least 1", consequence);
    }
  }

  private void limit(String setting, Located<Duration> limit, String consequence) {
    if (limit.value().isZero()) {
      refuse(setting, limit, "more than 0", consequence + " For no limit, leave it out.");
    }
    duration(setting, limit);
  }

  private void duration(String setting, Located<Duration> duration) {
    if (duration.value().isNegative() || duration.value().compareTo(LONGEST) > 0) {
      refuse(setting, duration, "from 0 to 100 years", "No timer can be set for that time.");
    }
  }

  private void refuse(String setting, Located<?> value, String range, String reason) {
    Object shown =
        value.value() instanceof Duration time && !time.isNegative()
            ? Durations.format(time)
            : value.value();
    report.error(
        value.place(),
        Code.BAD_VALUE,
        "`" + setting + "` of '" + node.name() + "' must be " + range + ", not " + shown,
        reason);
  }
}
