package dev.sluice.opentelemetry;

import static java.util.Objects.requireNonNull;

import dev.sluice.Engine;
import io.opentelemetry.api.OpenTelemetry;

/**
 * Spans and metrics for the runs of an engine. It is immutable.
 *
 * <p>A run has a span from its start, a reply, a resume or a recovery until it pauses or ends, and
 * each attempt has one inside that, which is current while the node's method runs.
 */
public final class SluiceTelemetry {
  private static final String SCOPE = "dev.sluice";

  private final OpenTelemetry openTelemetry;
  private final boolean recordsValues;

  private SluiceTelemetry(OpenTelemetry openTelemetry, boolean recordsValues) {
    this.openTelemetry = requireNonNull(openTelemetry, "openTelemetry");
    this.recordsValues = recordsValues;
  }

  /** Returns telemetry that records names and counts, and none of your values. */
  public static SluiceTelemetry create(OpenTelemetry openTelemetry) {
    return new SluiceTelemetry(openTelemetry, false);
  }

  /**
   * Also records inputs, outputs, questions and labels, as the first 4,096 characters of their
   * {@code toString}, and the messages and stack traces of exceptions.
   */
  public SluiceTelemetry withValues() {
    return new SluiceTelemetry(openTelemetry, true);
  }

  /** Reports every run of an engine from here on, and returns the engine. */
  public <E extends Engine> E instrument(E engine) {
    Tracing tracing =
        new Tracing(
            openTelemetry.getTracer(SCOPE),
            new Metrics(openTelemetry.getMeter(SCOPE)),
            new Details(recordsValues),
            System::nanoTime);
    engine.addListener(tracing);
    engine.addInterceptor(tracing);
    return engine;
  }
}
