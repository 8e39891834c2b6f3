package dev.sluice.testing;

import static java.util.Objects.requireNonNull;

import dev.sluice.driver.Binding;
import dev.sluice.driver.Values;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.spi.Wiring;
import dev.sluice.values.ValueFormats;
import dev.sluice.values.stored.Line;
import dev.sluice.values.stored.Line.Role;
import dev.sluice.values.stored.NodeFormats;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Replaces each value with what a durable engine would read back for it after a restart. */
final class RoundTrip extends Values {
  private final NodeFormats formats;

  private RoundTrip(NodeFormats formats) {
    this.formats = formats;
  }

  static Binding bind(Wiring wiring, ValueFormats valueFormats) {
    NodeFormats formats = new NodeFormats(valueFormats);
    Binding binding = new Binding(wiring, new RoundTrip(formats));
    formats.declare(binding);
    return binding;
  }

  private @Nullable Object copy(Role role, String node, @Nullable Object value) {
    return value == null ? null : formats.read(formats.write(role, node, value));
  }

  @Override
  public @Nullable Object keepInput(@Nullable Object input) {
    return copy(Role.INPUT, "", input);
  }

  @Override
  public @Nullable Object keepReturned(PlanNode node, @Nullable Object value) {
    return copy(Role.RETURNED, node.path(), value);
  }

  @Override
  public @Nullable Object keepResult(PlanNode node, @Nullable Object result) {
    return copy(Role.RESULT, node.path(), result);
  }

  @Override
  public List<?> keepItems(PlanNode node, List<?> items) {
    return items.stream().map(item -> copy(Role.ITEM, node.path(), item)).toList();
  }

  @Override
  public Object keepStep(PlanNode node, Class<?> type, @Nullable Object result) {
    return formats.writeStep(node.path(), type, result);
  }

  @Override
  public @Nullable Object openStep(Class<?> type, @Nullable Object kept) {
    return formats.readStep(type, (Line) requireNonNull(kept));
  }
}
