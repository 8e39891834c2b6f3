package dev.sluice.temporal.activity;

import static java.util.Objects.requireNonNull;

import dev.sluice.driver.Values;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.temporal.wire.Value;
import dev.sluice.values.stored.Line;
import dev.sluice.values.stored.Line.Role;
import dev.sluice.values.stored.NodeFormats;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the values of one workflow as {@link Value}s. What is open already, it leaves as it is. */
final class WireValues extends Values {
  private final NodeFormats formats;
  private final Causes causes;

  WireValues(NodeFormats formats, Causes causes) {
    this.formats = formats;
    this.causes = causes;
  }

  private Value keep(Role role, String node, @Nullable Object value) {
    return value == null ? Value.NULL : valueOf(formats.write(role, node, value));
  }

  private static Value valueOf(Line line) {
    StringBuilder text = new StringBuilder();
    line.appendTo(text);
    return new Value(text.substring(0, text.length() - 1), null, null);
  }

  @Override
  public Value keepInput(@Nullable Object input) {
    return keep(Role.INPUT, "", input);
  }

  @Override
  public Value keepReturned(PlanNode node, @Nullable Object value) {
    return keep(Role.RETURNED, node.path(), value);
  }

  @Override
  public Value keepResult(PlanNode node, @Nullable Object result) {
    return keep(Role.RESULT, node.path(), result);
  }

  @Override
  public List<Value> keepItems(PlanNode node, List<?> items) {
    return items.stream().map(item -> keep(Role.ITEM, node.path(), item)).toList();
  }

  @Override
  public Value keepStep(PlanNode node, Class<?> type, @Nullable Object result) {
    return valueOf(formats.writeStep(node.path(), type, result));
  }

  @Override
  public @Nullable Object openStep(Class<?> type, @Nullable Object kept) {
    return formats.readStep(type, Line.parse(requireNonNull(Value.of(kept).line())));
  }

  @Override
  public @Nullable Object open(@Nullable Object kept) {
    if (!(kept instanceof Value value)) {
      return kept;
    }
    if (value.line() != null) {
      return formats.read(Line.parse(value.line()));
    }
    if (value.parts() != null) {
      return value.parts().stream().map(this::open).toList();
    }
    return value.fault() == null ? null : causes.failureOf(value.fault());
  }
}
