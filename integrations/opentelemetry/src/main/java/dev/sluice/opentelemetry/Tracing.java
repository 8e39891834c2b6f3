package dev.sluice.opentelemetry;

import dev.sluice.Failure;
import dev.sluice.NodeInterceptor;
import dev.sluice.RunEvent;
import dev.sluice.RunListener;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.Scope;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Follows the runs of one engine. Events begin and end spans, and the interceptor makes them
 * current.
 */
final class Tracing implements RunListener, NodeInterceptor {
  /**
   * A run can move to another worker without a word, so a leg that hears nothing this long ends.
   */
  static final Duration MOST_SILENCE = Duration.ofHours(1);

  private static final Duration SWEEP_INTERVAL = Duration.ofMinutes(1);

  private final Map<RunKey, Leg> legs = new ConcurrentHashMap<>();
  private final Tracer tracer;
  private final Metrics metrics;
  private final Details details;
  private final LongSupplier nanoTime;
  private volatile long sweptAt;

  Tracing(Tracer tracer, Metrics metrics, Details details, LongSupplier nanoTime) {
    this.tracer = tracer;
    this.metrics = metrics;
    this.details = details;
    this.nanoTime = nanoTime;
    this.sweptAt = nanoTime.getAsLong();
  }

  @Override
  public void onEvent(RunEvent event) {
    long now = nanoTime.getAsLong();
    RunKey run = new RunKey(event.workflow(), event.runId());
    if (event instanceof RunEvent.Emitted) {
      // A worker that only runs the node hears this and nothing else, so it would never end a leg.
      legs.computeIfPresent(run, (key, leg) -> leg.heard(now));
      return;
    }
    metrics.count(event);
    Leg leg =
        legs.compute(
            run,
            (key, known) ->
                (known != null ? known : new Leg(run, tracer, metrics, details)).heard(now));
    if (event instanceof RunEvent.RunEnded ended) {
      legs.remove(run);
      leg.close(ended.run());
    } else {
      leg.record(event);
    }
    if (now - sweptAt > SWEEP_INTERVAL.toNanos()) {
      sweptAt = now;
      legs.keySet().forEach(key -> closeIfSilent(key, now));
    }
  }

  private void closeIfSilent(RunKey run, long now) {
    legs.computeIfPresent(
        run,
        (key, leg) -> {
          if (leg.silenceAt(now) <= MOST_SILENCE.toNanos()) {
            return leg;
          }
          leg.close(null);
          return null;
        });
  }

  @Override
  public void onIdle(String workflow, String runId) {
    Leg leg = legs.remove(new RunKey(workflow, runId));
    if (leg != null) {
      leg.close(null);
    }
  }

  @Override
  @SuppressWarnings("try") // The scope is there to be closed.
  public @Nullable Object intercept(RunEvent.Site site, Call call) throws Throwable {
    Optional<Context> context =
        Optional.ofNullable(legs.get(new RunKey(site.workflow(), site.runId())))
            .flatMap(leg -> leg.contextOf(site));
    if (context.isEmpty()) {
      return traceAlone(site, call);
    }
    try (Scope scope = context.get().makeCurrent()) {
      return call.proceed();
    }
  }

  /** Traces a call whose events are heard by another process, as on a Temporal worker. */
  @SuppressWarnings("try") // The scope is there to be closed.
  private @Nullable Object traceAlone(RunEvent.Site site, Call call) throws Throwable {
    Instant began = Instant.now();
    Span span = Leg.startAttempt(tracer, Context.current(), site);
    Object returned;
    try (Scope scope = span.makeCurrent()) {
      returned = call.proceed();
    } catch (Throwable thrown) {
      endAlone(span, site, began, thrown);
      throw thrown;
    }
    if (returned instanceof CompletionStage<?> stage) {
      var unused = stage.whenComplete((value, thrown) -> endAlone(span, site, began, thrown));
    } else {
      endAlone(span, site, began, null);
    }
    return returned;
  }

  private void endAlone(Span span, RunEvent.Site site, Instant began, @Nullable Throwable thrown) {
    if (thrown != null) {
      Throwable cause = thrown instanceof CompletionException ? thrown.getCause() : null;
      details.fail(span, Failure.of(site.node(), site.attempt(), cause != null ? cause : thrown));
    }
    Leg.enterInTimeline(tracer, new RunKey(site.workflow(), site.runId()), span, began);
    span.end();
  }
}
