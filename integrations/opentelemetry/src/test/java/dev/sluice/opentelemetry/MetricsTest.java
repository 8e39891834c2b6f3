package dev.sluice.opentelemetry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.sluice.Engine;
import io.opentelemetry.sdk.metrics.data.HistogramPointData;
import io.opentelemetry.sdk.metrics.data.MetricData;
import java.util.Collection;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class MetricsTest {
  private final Exported exported = new Exported();
  private final Engine engine = exported.instrument(Engine.inMemory());

  private MetricData metric(String name) {
    return exported.metrics.collectAllMetrics().stream()
        .filter(metric -> metric.getName().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private Map<String, Long> byNode(String counter) {
    return metric(counter).getLongSumData().getPoints().stream()
        .collect(
            Collectors.toMap(
                point -> point.getAttributes().get(Keys.NODE), point -> point.getValue()));
  }

  @Test
  void retriesTimeoutsDefaultsAndLoopLimitsAreCountedByNode() {
    TroubledFlow.create(new Workflows.Troubled(), engine).run("wrong");
    HangingFlow.create(new Workflows.Hanging(), engine).run(null);

    assertThat(byNode("sluice.retries")).isEqualTo(Map.of("guess", 1L));
    assertThat(byNode("sluice.timeouts")).isEqualTo(Map.of("hang", 1L));
    assertThat(byNode("sluice.default_routes")).isEqualTo(Map.of("guess", 2L));
    assertThat(byNode("sluice.loop_limits")).isEqualTo(Map.of("guess", 1L));
  }

  @Test
  void runsAndAttemptsAreTimedByHowTheyEnded() {
    TroubledFlow.create(new Workflows.Troubled(), engine).run("right");
    HangingFlow.create(new Workflows.Hanging(), engine).run(null);

    Collection<HistogramPointData> attempts =
        metric("sluice.attempt.duration").getHistogramData().getPoints();
    assertThat(attempts)
        .extracting(
            point -> point.getAttributes().get(Keys.NODE),
            point -> point.getAttributes().get(Keys.OUTCOME),
            HistogramPointData::getCount)
        .containsExactlyInAnyOrder(
            tuple("guess", "failed", 1L),
            tuple("guess", "succeeded", 1L),
            tuple("done", "succeeded", 1L),
            tuple("hang", "timed_out", 1L));
    assertThat(attempts)
        .filteredOn(point -> "hang".equals(point.getAttributes().get(Keys.NODE)))
        .allMatch(point -> point.getSum() >= 0.02);
    assertThat(metric("sluice.run.duration").getHistogramData().getPoints())
        .extracting(point -> point.getAttributes().get(Keys.STATUS))
        .containsExactlyInAnyOrder("completed", "failed");
  }
}
