package dev.sluice.driver;

import static java.util.Objects.requireNonNull;

import dev.sluice.Failure;
import dev.sluice.UnstorableValueException;
import dev.sluice.attempt.Logs;
import dev.sluice.graph.RetryPolicy;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.scheduler.Verdicts;
import dev.sluice.spi.Wiring;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Answers the scheduler's questions by asking generated code. */
public final class WiredVerdicts implements Verdicts {
  /** Far more causes than any real exception has; it ends a chain that loops. */
  private static final int MAX_CAUSES = 100;

  private final Binding binding;

  WiredVerdicts(Binding binding) {
    this.binding = binding;
  }

  @Override
  public Choice route(PlanNode node, @Nullable Object output) throws AccessorException {
    Wiring wiring = binding.wiring(node);
    try {
      Object value = binding.values().open(output);
      Object label = value == null ? null : wiring.label(node.index(), value);
      if (label != null && node.hasManyLabels()) {
        return new Chosen(routesOf(wiring, node, (Collection<?>) label), label);
      }
      int route = label == null ? Wiring.NO_ROUTE : wiring.route(node.index(), label);
      return new Chosen(route == Wiring.NO_ROUTE ? List.of() : List.of(route), label);
    } catch (Throwable thrown) {
      throw new AccessorException(thrown);
    }
  }

  private static List<Integer> routesOf(Wiring wiring, PlanNode node, Collection<?> labels) {
    Set<Integer> routes = new TreeSet<>();
    for (Object label : labels) {
      int route = label == null ? Wiring.NO_ROUTE : wiring.route(node.index(), label);
      if (route == Wiring.NO_ROUTE) {
        return List.of();
      }
      routes.add(route);
    }
    return List.copyOf(routes);
  }

  @Override
  public List<?> split(PlanNode node, @Nullable Object previous) throws AccessorException {
    try {
      Object value = binding.values().open(previous);
      List<?> items = value == null ? null : binding.wiring(node).items(node.index(), value);
      if (items == null) {
        throw new NullPointerException(
            "node '" + node.path() + "' got null instead of a list of items");
      }
      return binding.values().keepItems(node, new ArrayList<>(items));
    } catch (Throwable thrown) {
      throw new AccessorException(thrown);
    }
  }

  @Override
  public Object gather(List<@Nullable Object> results) {
    return binding.values().keepResults(results);
  }

  @Override
  public Object asValue(Failure failure) {
    return binding.values().keepFailure(failure);
  }

  @Override
  public @Nullable Failure failureIn(@Nullable Object value) {
    return binding.values().open(value) instanceof Failure failure ? failure : null;
  }

  @Override
  public @Nullable Duration retryWait(
      PlanNode node, int attempt, Failure failure, RetryPolicy policy) {
    Retried retried = retried(node, failure);
    return retried == null ? null : policy.waitAfter(attempt, luck(), retried.asked);
  }

  /** Returns how a node retries this failure while it has attempts left, or null if it does not. */
  public @Nullable Retried retried(PlanNode node, Failure failure) {
    Wiring wiring = binding.wiring(node);
    Throwable listed = retriedIn(causes(failure), wiring, node);
    try {
      if (listed == null || !wiring.onlyIf(node.index(), listed)) {
        return null;
      }
      return new Retried(wiring.delayFrom(node.index(), listed));
    } catch (Throwable thrown) {
      Logs.warn(
          "the onlyIf or delayFrom method of '" + node.path() + "' threw, so it is not retried",
          thrown);
      return null;
    }
  }

  private static @Nullable Throwable retriedIn(
      List<Throwable> causes, Wiring wiring, PlanNode node) {
    if (causes.stream().anyMatch(InterruptedException.class::isInstance)) {
      return null;
    }
    for (Throwable cause : causes) {
      if (cause instanceof Error
          || cause instanceof CancellationException
          || cause instanceof UnstorableValueException) {
        return null;
      }
      if (wiring.retries(node.index(), cause)) {
        return cause;
      }
    }
    return null;
  }

  @Override
  public int handler(PlanNode node, Failure failure) {
    for (int handler = 0; handler < node.handlerCount(); handler++) {
      if (handles(node, handler, failure)) {
        return handler;
      }
    }
    return -1;
  }

  /** Returns whether one of a node's error edges, from 0, matches the failure. */
  public boolean handles(PlanNode node, int handler, Failure failure) {
    for (Throwable cause : causes(failure)) {
      if (binding.wiring(node).handles(node.index(), handler, cause)) {
        return true;
      }
    }
    return false;
  }

  private static List<Throwable> causes(Failure failure) {
    List<Throwable> causes = new ArrayList<>();
    for (Throwable cause = failure.cause().orElse(null);
        cause != null && causes.size() < MAX_CAUSES;
        cause = cause.getCause()) {
      causes.add(cause);
    }
    return causes;
  }

  @Override
  public double luck() {
    return ThreadLocalRandom.current().nextDouble(-1, 1);
  }

  /** A failure that is retried, with the wait that its exception asks for. */
  public record Retried(@Nullable Duration asked) {}

  private record Chosen(List<Integer> routes, @Nullable Object value) implements Choice {
    @Override
    public String label() {
      return textOf(value);
    }

    private static String textOf(@Nullable Object label) {
      if (label instanceof Collection<?> labels) {
        return labels.stream().map(Chosen::textOf).collect(Collectors.joining(", ", "[", "]"));
      }
      if (label instanceof Enum<?> constant) {
        return constant.name();
      }
      boolean plain =
          label == null
              || label instanceof String
              || label instanceof Number
              || label instanceof Boolean;
      // A sealed label is a whole output, whose contents have no place in a message.
      return plain ? String.valueOf(label) : requireNonNull(label).getClass().getSimpleName();
    }
  }
}
