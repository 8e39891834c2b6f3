package dev.sluice.opentelemetry;

import dev.sluice.Failure;
import dev.sluice.Run;
import dev.sluice.RunEvent;
import dev.sluice.RunEvent.Site;
import io.opentelemetry.api.common.Attributes;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.context.Context;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The spans of one stretch of a run in this process. It is thread-safe. */
final class Leg {
  private final RunKey run;
  private final Tracer tracer;
  private final Metrics metrics;
  private final Details details;
  private final Instant began = Instant.now();
  private final Context context;
  private final Span span;
  private final Map<Place, OpenAttempt> attempts = new HashMap<>();
  private boolean sawStart;
  private boolean ended;

  /** When it last heard of its run, on the clock of {@link Tracing}. */
  private volatile long heardAt;

  /** Begins under the span that is current, which is that of whoever moved the run. */
  Leg(RunKey run, Tracer tracer, Metrics metrics, Details details) {
    this.run = run;
    this.tracer = tracer;
    this.metrics = metrics;
    this.details = details;
    this.span =
        tracer
            .spanBuilder("run " + run.simpleName())
            .setAllAttributes(run.attributes())
            .startSpan();
    this.context = Context.current().with(span);
  }

  Leg heard(long now) {
    heardAt = now;
    return this;
  }

  long silenceAt(long now) {
    return now - heardAt;
  }

  synchronized void record(RunEvent event) {
    if (event instanceof RunEvent.RunStarted started) {
      sawStart = true;
      span.setAllAttributes(details.value(Keys.INPUT, started.input()));
    } else if (event instanceof RunEvent.NodeStarted started) {
      begin(started.site());
    } else if (event instanceof RunEvent.NodeSucceeded succeeded) {
      end(succeeded.site(), Outcome.SUCCEEDED, succeeded.output(), null);
    } else if (event instanceof RunEvent.Paused paused) {
      end(paused.site(), Outcome.PAUSED, paused.pause().question(), null);
    } else if (event instanceof RunEvent.AttemptFailed failed) {
      end(
          failed.site(),
          failed.timedOut() ? Outcome.TIMED_OUT : Outcome.FAILED,
          null,
          failed.failure());
    } else if (event instanceof RunEvent.NodeCancelled cancelled) {
      end(cancelled.site(), Outcome.CANCELLED, null, null);
    } else if (event instanceof RunEvent.Routed routed) {
      span.addEvent(
          "routed",
          at(routed.site()).toBuilder()
              .put(Keys.ROUTE_TO, routed.to())
              .put(Keys.ROUTE_DEFAULT, routed.byDefault())
              .putAll(details.value(Keys.LABEL, routed.label()))
              .build());
    } else if (event instanceof RunEvent.LoopLimitReached reached) {
      span.addEvent("loop limit reached", at(reached.site()));
    } else if (event instanceof RunEvent.PauseExpired expired) {
      span.addEvent("pause expired", at(expired.site()));
    }
  }

  private void begin(Site site) {
    Context parent = around(Place.of(site));
    Span attempt = startAttempt(tracer, parent, site);
    OpenAttempt cutOff =
        attempts.put(
            Place.of(site), new OpenAttempt(site, parent.with(attempt), System.nanoTime()));
    if (cutOff != null) {
      cutOff.span().end();
    }
  }

  static Span startAttempt(Tracer tracer, Context parent, Site site) {
    RunKey run = new RunKey(site.workflow(), site.runId());
    return tracer
        .spanBuilder(run.simpleName() + "." + site.node())
        .setParent(parent)
        .setAllAttributes(run.attributes())
        .setAllAttributes(at(site))
        .startSpan();
  }

  /** Returns the context of the subflow that holds a node, or else of the run. */
  private Context around(Place inner) {
    int slash = inner.node.lastIndexOf('/');
    // The node itself may be mapped, and then its own index is the last.
    for (int drop = 0; slash > 0 && drop <= Math.min(1, inner.item.size()); drop++) {
      OpenAttempt subflow =
          attempts.get(
              new Place(
                  inner.node.substring(0, slash), inner.item.subList(0, inner.item.size() - drop)));
      if (subflow != null) {
        return subflow.context;
      }
    }
    return context;
  }

  private void end(Site site, Outcome outcome, @Nullable Object output, @Nullable Failure failure) {
    // There is none for a reply, or for the list of a mapped node.
    OpenAttempt attempt = attempts.remove(Place.of(site));
    if (attempt != null) {
      if (failure != null) {
        details.fail(attempt.span(), failure);
      }
      attempt
          .span()
          .setAttribute(Keys.OUTCOME, Keys.textOf(outcome))
          .setAllAttributes(details.value(Keys.OUTPUT, output))
          .end();
      metrics.attemptEnded(site, outcome, Duration.ofNanos(System.nanoTime() - attempt.began));
    }
  }

  private static Attributes at(Site site) {
    return Attributes.builder()
        .put(Keys.NODE, site.node())
        .put(Keys.VISIT, site.visit())
        .put(Keys.ATTEMPT, site.attempt())
        .put(
            Keys.ITEM,
            site.item().isEmpty() ? null : site.item().stream().map(Long::valueOf).toList())
        .build();
  }

  /** Returns the context of an attempt that is under way. */
  synchronized Optional<Context> contextOf(Site site) {
    return Optional.ofNullable(attempts.get(Place.of(site)))
        .filter(open -> open.site.equals(site))
        .map(OpenAttempt::context);
  }

  /** Ends its spans, with the run's ending if that is why. */
  synchronized void close(@Nullable Run<?> ending) {
    if (ended) {
      return;
    }
    ended = true;
    attempts.values().forEach(attempt -> attempt.span().end());
    attempts.clear();
    if (ending != null) {
      span.setAttribute(Keys.STATUS, Keys.textOf(ending.status()));
      if (ending.status() == Run.Status.FAILED) {
        details.fail(span, ending.failure());
      } else if (ending.status() == Run.Status.COMPLETED) {
        span.setAllAttributes(details.value(Keys.OUTPUT, ending.result()));
      }
    }
    // A run that failed may be resumed, and so have another leg.
    if (!sawStart || ending == null || ending.status() == Run.Status.FAILED) {
      enterInTimeline(tracer, run, span, began);
    }
    span.end();
  }

  /** Links a span, both ways, with one that stands for it in the run's own trace. */
  static void enterInTimeline(Tracer tracer, RunKey run, Span span, Instant began) {
    if (span.getSpanContext().isSampled()) {
      Span entry =
          tracer
              .spanBuilder("timeline " + run.simpleName())
              .setParent(Context.root().with(Span.wrap(run.timeline())))
              .setAllAttributes(run.attributes())
              .setStartTimestamp(began)
              .addLink(span.getSpanContext())
              .startSpan();
      span.addLink(entry.getSpanContext());
      entry.end();
    }
  }

  /** A node and an item, which have at most one attempt under way. */
  private record Place(String node, List<Integer> item) {
    static Place of(Site site) {
      return new Place(site.node(), site.item());
    }
  }

  private record OpenAttempt(Site site, Context context, long began) {
    Span span() {
      return Span.fromContext(context);
    }
  }
}
