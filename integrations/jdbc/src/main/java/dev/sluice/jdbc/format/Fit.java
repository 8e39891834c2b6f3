package dev.sluice.jdbc.format;

import static java.util.Objects.requireNonNull;

import dev.sluice.ChangedWorkflowException;
import dev.sluice.driver.Binding;
import dev.sluice.graph.Read;
import dev.sluice.jdbc.format.Kept.Gathered;
import dev.sluice.jdbc.format.Kept.Single;
import dev.sluice.journal.SavedRun;
import dev.sluice.scheduler.Plan;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.spi.ValueType;
import dev.sluice.spi.Wiring;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Checks that stored values suit the nodes that will get them. The processor proved that for
 * today's edges, but a stored value may have come along an edge that is gone.
 */
final class Fit implements SavedRun.Uses {
  private final Binding binding;
  private final StoredValues values;
  private final Function<@Nullable Object, @Nullable Object> kept;

  Fit(Binding binding, StoredValues values, Function<@Nullable Object, @Nullable Object> kept) {
    this.binding = binding;
    this.values = values;
    this.kept = kept;
  }

  @Override
  public void argument(String path, @Nullable Object value) {
    PlanNode node = binding.plan().findNode(path);
    ValueType taken = node == null ? null : takenBy(node);
    require(taken, value, "'" + path + "' now takes");
  }

  @Override
  public void result(String path, @Nullable Object value) {
    PlanNode node = binding.plan().findNode(path);
    require(node == null ? null : resultOf(node), value, "'" + path + "' now gives");
  }

  @Override
  public void output(String source, @Nullable Object value) {
    PlanNode node = binding.plan().findNode(source);
    if (node != null) {
      ValueType one = resultOf(node);
      require(
          node.declared().each().isPresent() ? ValueType.of(List.class, one) : one,
          value,
          "'" + source + "' now gives");
    } else if (source.endsWith("/" + Read.INPUT)) {
      PlanNode subflow =
          requireNonNull(binding.plan().findNode(source.substring(0, source.lastIndexOf('/'))));
      require(
          inputOf(requireNonNull(subflow.child())), value, "'" + subflow.path() + "' now takes");
    }
  }

  private @Nullable ValueType takenBy(PlanNode node) {
    Wiring wiring = binding.wiring(node);
    ValueType taken = wiring.previousType(node.index());
    if (taken == null && node.declared().each().isPresent()) {
      return ValueType.of(List.class, wiring.itemType(node.index()));
    }
    Plan child = node.child();
    return taken == null && child != null ? inputOf(child) : taken;
  }

  private @Nullable ValueType inputOf(Plan child) {
    ValueType input = binding.wiring(child.nodes().get(0)).inputType();
    return input.raw() == Void.class ? null : input;
  }

  private ValueType resultOf(PlanNode node) {
    Wiring wiring = binding.wiring(node);
    return node.pause() == null
        ? wiring.returnType(node.index())
        : wiring.responseType(node.index());
  }

  private void require(@Nullable ValueType wanted, @Nullable Object stored, String lead) {
    Object value = wanted == null ? null : kept.apply(stored);
    if (wanted != null && !fits(wanted, value)) {
      String held =
          value instanceof Single single
              ? values.typeOf(single.line).toString()
              : "a list of results";
      throw new ChangedWorkflowException(
          lead + " " + wanted + ", but the run holds " + held + " for it");
    }
  }

  private boolean fits(ValueType wanted, @Nullable Object value) {
    Object opened = Kept.open(value);
    if (opened != null && !wanted.raw().isInstance(opened)) {
      return false;
    }
    if (value instanceof Gathered gathered) {
      return wanted.arguments().isEmpty()
          || gathered.parts.stream().allMatch(part -> fits(wanted.arguments().get(0), part));
    }
    return !(value instanceof Single single) || argumentsFit(wanted, values.typeOf(single.line));
  }

  /**
   * Arguments pair up within one class, and among the JDK's containers. Others may be in any order.
   */
  private static boolean argumentsFit(ValueType wanted, ValueType held) {
    boolean pairUp = held.raw() == wanted.raw() || held.raw().getPackageName().equals("java.util");
    if (!pairUp || held.arguments().size() != wanted.arguments().size()) {
      return true;
    }
    return IntStream.range(0, held.arguments().size())
        .allMatch(
            i -> {
              ValueType to = wanted.arguments().get(i);
              ValueType from = held.arguments().get(i);
              return to.raw().isAssignableFrom(from.raw()) && argumentsFit(to, from);
            });
  }
}
