package dev.sluice.temporal.activity;

import static java.util.Objects.requireNonNull;

import dev.sluice.scheduler.PlanNode;
import dev.sluice.temporal.wire.Value;
import dev.sluice.values.ValueFormats;
import dev.sluice.values.stored.DeclaredValues;
import dev.sluice.values.stored.Line;
import dev.sluice.values.stored.Line.Role;
import org.jspecify.annotations.Nullable;

/** Keeps the values of one workflow as {@link Value}s. What is open already, it leaves as it is. */
final class WireValues extends DeclaredValues {
  private final Causes causes;

  WireValues(ValueFormats formats, Causes causes) {
    super(formats);
    this.causes = causes;
  }

  @Override
  protected Value keep(Role role, String node, @Nullable Object value) {
    return value == null ? Value.NULL : valueOf(formats.write(role, node, value));
  }

  private static Value valueOf(Line line) {
    StringBuilder text = new StringBuilder();
    line.appendTo(text);
    return new Value(text.substring(0, text.length() - 1), null, null);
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
