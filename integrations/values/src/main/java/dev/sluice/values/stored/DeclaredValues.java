package dev.sluice.values.stored;

import dev.sluice.UnstorableValueException;
import dev.sluice.driver.Binding;
import dev.sluice.driver.Values;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.spi.Wiring;
import dev.sluice.values.ValueFormats;
import dev.sluice.values.stored.Line.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives each value of a workflow its {@link Role}, and so the declared type that writes it. */
public abstract class DeclaredValues extends Values {
  /** The formats of the one workflow that this is {@linkplain #bind bound} to. */
  protected final NodeFormats formats;

  /** Creates it for a workflow that must be {@linkplain #bind bound} before any other use. */
  protected DeclaredValues(ValueFormats formats) {
    this.formats = new NodeFormats(formats);
  }

  /**
   * Returns the workflow with its values kept here.
   *
   * @param engine names the engine in a refusal, such as {@code a database}
   * @throws UnstorableValueException if it or a child declares a type that cannot be stored
   */
  public final Binding bind(Wiring wiring, String engine) {
    Binding binding = new Binding(wiring, this);
    try {
      formats.declare(binding);
    } catch (UnstorableValueException e) {
      throw new UnstorableValueException(
          binding.name() + " cannot run on " + engine + ", because of " + e.getMessage(), e);
    }
    return binding;
  }

  /** Returns what the scheduler is to hold for a value. */
  protected abstract @Nullable Object keep(Role role, String node, @Nullable Object value);

  @Override
  public final @Nullable Object keepInput(@Nullable Object input) {
    return keep(Role.INPUT, "", input);
  }

  @Override
  public final @Nullable Object keepReturned(PlanNode node, @Nullable Object value) {
    return keep(Role.RETURNED, node.path(), value);
  }

  @Override
  public final @Nullable Object keepResult(PlanNode node, @Nullable Object result) {
    return keep(Role.RESULT, node.path(), result);
  }

  @Override
  public List<?> keepItems(PlanNode node, List<?> items) {
    return items.stream().map(item -> keep(Role.ITEM, node.path(), item)).toList();
  }
}
