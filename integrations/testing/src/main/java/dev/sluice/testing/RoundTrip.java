package dev.sluice.testing;

import static java.util.Objects.requireNonNull;

import dev.sluice.scheduler.PlanNode;
import dev.sluice.values.ValueFormats;
import dev.sluice.values.stored.DeclaredValues;
import dev.sluice.values.stored.Line;
import dev.sluice.values.stored.Line.Role;
import org.jspecify.annotations.Nullable;

/** Replaces each value with what a durable engine would read back for it after a restart. */
final class RoundTrip extends DeclaredValues {
  RoundTrip(ValueFormats formats) {
    super(formats);
  }

  @Override
  protected @Nullable Object keep(Role role, String node, @Nullable Object value) {
    return value == null ? null : formats.read(formats.write(role, node, value));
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
