package dev.sluice.values.stored;

import static java.util.Objects.requireNonNull;

import dev.sluice.ChangedWorkflowException;
import dev.sluice.UnstorableValueException;
import dev.sluice.driver.Binding;
import dev.sluice.scheduler.Plan;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.spi.ValueType;
import dev.sluice.spi.Wiring;
import dev.sluice.values.ChangedTypeException;
import dev.sluice.values.ValueFormat;
import dev.sluice.values.ValueFormats;
import dev.sluice.values.stored.Line.Role;
import java.lang.invoke.MethodType;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes and reads the values of one workflow, each by the type that its node declares. */
public final class NodeFormats {
  private final ValueFormats formats;
  private final Map<Role, Map<String, Declared>> byNode = new HashMap<>();
  private final Map<String, Declared> byType = new HashMap<>();

  /** Creates it for a workflow that must be {@linkplain #declare declared} before any other use. */
  public NodeFormats(ValueFormats formats) {
    this.formats = formats;
  }

  /**
   * Takes in every type that a workflow and its children declare.
   *
   * @throws UnstorableValueException if one cannot be stored
   */
  public void declare(Binding binding) {
    declare(Role.INPUT, "", binding.wiring().inputType());
    declare(binding, binding.plan());
  }

  private void declare(Binding binding, Plan plan) {
    for (PlanNode node : plan.nodes()) {
      Wiring wiring = binding.wiring(node);
      int index = node.index();
      Plan child = node.child();
      boolean mapped = node.declared().each().isPresent();
      if (child != null) {
        declare(binding, child);
      } else {
        declare(Role.RETURNED, node.path(), wiring.returnType(index));
      }
      if (node.pause() != null) {
        declare(Role.RESULT, node.path(), wiring.responseType(index));
      } else if (mapped && node.declared().each().get().fallback()) {
        declare(Role.RESULT, node.path(), wiring.returnType(index));
      }
      if (mapped) {
        declare(Role.ITEM, node.path(), wiring.itemType(index));
      }
    }
  }

  private void declare(Role role, String node, ValueType type) {
    Declared declared =
        new Declared(
            type,
            naming(role, node, () -> formats.formatOf(type)),
            Integer.toHexString(type.toString().hashCode()));
    byNode.computeIfAbsent(role, unused -> new HashMap<>()).put(node, declared);
    byType.put(declared.hash, declared);
  }

  private static <T> T naming(Role role, String node, Supplier<T> work) {
    try {
      return work.get();
    } catch (UnstorableValueException e) {
      throw new UnstorableValueException(role.describe(node) + ": " + e.getMessage(), e);
    }
  }

  private @Nullable Declared declared(Role role, String node) {
    return byNode.getOrDefault(role, Map.of()).get(node);
  }

  /**
   * Writes a value by the type that is declared for its role.
   *
   * @throws UnstorableValueException if it would not come back the same, or is too large
   */
  public Line write(Role role, String node, Object value) {
    Declared declared = requireNonNull(declared(role, node));
    return new Line(
        role, node, declared.hash, naming(role, node, () -> declared.format.write(value)));
  }

  /** Like {@link #write}, for the result of a step, whose type only the running node knows. */
  public Line writeStep(String node, Class<?> type, @Nullable Object result) {
    return new Line(
        Role.STEP, node, "", naming(Role.STEP, node, () -> formatOf(type).write(result)));
  }

  /**
   * Returns the value that {@link #write} was given.
   *
   * @throws ChangedWorkflowException if today's types cannot read it
   */
  public @Nullable Object read(Line line) {
    return read(line, readerOf(line).format);
  }

  /** Returns the type that {@link #read} takes a line for. */
  public ValueType typeOf(Line line) {
    return readerOf(line).type;
  }

  private Declared readerOf(Line line) {
    Declared ofNode = declared(line.role(), line.node());
    Declared declared = ofNode != null ? ofNode : byType.get(line.type());
    if (declared == null) {
      throw new ChangedWorkflowException(
          "it holds "
              + line.role().describe(line.node())
              + ", and neither that node nor its type is in the workflow any more");
    }
    return declared;
  }

  /** Like {@link #read}, for what {@link #writeStep} gave. */
  public @Nullable Object readStep(Class<?> type, Line line) {
    return read(line, formatOf(type));
  }

  private static @Nullable Object read(Line line, ValueFormat format) {
    try {
      return format.read(line.json());
    } catch (ChangedTypeException e) {
      throw new ChangedWorkflowException(
          line.role().describe(line.node()) + " no longer fits its type: " + e.getMessage(), e);
    }
  }

  private ValueFormat formatOf(Class<?> type) {
    return formats.formatOf(ValueType.of(MethodType.methodType(type).wrap().returnType()));
  }

  private record Declared(ValueType type, ValueFormat format, String hash) {}
}
