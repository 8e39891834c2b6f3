package dev.sluice.jdbc.format;

import static java.util.Objects.requireNonNull;

import dev.sluice.ChangedWorkflowException;
import dev.sluice.Failure;
import dev.sluice.UnstorableValueException;
import dev.sluice.driver.Binding;
import dev.sluice.driver.Values;
import dev.sluice.jdbc.format.Kept.Gathered;
import dev.sluice.jdbc.format.Kept.Single;
import dev.sluice.jdbc.format.Line.Role;
import dev.sluice.scheduler.Plan;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.spi.ValueType;
import dev.sluice.spi.Wiring;
import dev.sluice.values.ChangedTypeException;
import dev.sluice.values.ValueFormat;
import dev.sluice.values.ValueFormats;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes and reads the values of one workflow, each by the type that its node declares. */
public final class StoredValues implements Values {
  private final ValueFormats formats;
  private final Map<Role, Map<String, Declared>> byNode = new HashMap<>();
  private final Map<String, Declared> byType = new HashMap<>();

  /** Creates it for a workflow that must be {@linkplain #declare declared} before any other use. */
  public StoredValues(ValueFormats formats) {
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
    try {
      Declared declared =
          new Declared(formats.formatOf(type), Integer.toHexString(type.toString().hashCode()));
      byNode.computeIfAbsent(role, unused -> new HashMap<>()).put(node, declared);
      byType.put(declared.hash, declared);
    } catch (UnstorableValueException e) {
      throw unstorable(role, node, e);
    }
  }

  private static UnstorableValueException unstorable(
      Role role, String node, UnstorableValueException e) {
    return new UnstorableValueException(role.describe(node) + ": " + e.getMessage(), e);
  }

  private @Nullable Declared declared(Role role, String node) {
    return byNode.getOrDefault(role, Map.of()).get(node);
  }

  private @Nullable Object keep(Role role, String node, @Nullable Object value) {
    return value == null ? null : keep(role, node, requireNonNull(declared(role, node)), value);
  }

  private static Single keep(Role role, String node, Declared declared, @Nullable Object value) {
    try {
      return new Single(new Line(role, node, declared.hash, declared.format.write(value)), value);
    } catch (UnstorableValueException e) {
      throw unstorable(role, node, e);
    }
  }

  @Override
  public @Nullable Object keepInput(@Nullable Object input) {
    return keep(Role.INPUT, "", input);
  }

  @Override
  public @Nullable Object keepReturned(PlanNode node, @Nullable Object value) {
    return keep(Role.RETURNED, node.path(), value);
  }

  @Override
  public @Nullable Object keepResult(PlanNode node, @Nullable Object result) {
    return keep(Role.RESULT, node.path(), result);
  }

  @Override
  public List<?> keepItems(PlanNode node, List<?> items) {
    if (items.size() > StepFormat.MAX_ITEMS) {
      throw new UnstorableValueException(
          "'"
              + node.path()
              + "' has "
              + items.size()
              + " items, and a stored run takes at most "
              + StepFormat.MAX_ITEMS,
          null);
    }
    List<@Nullable Object> kept = new ArrayList<>(items.size());
    items.forEach(item -> kept.add(keep(Role.ITEM, node.path(), item)));
    return kept;
  }

  @Override
  public Object keepResults(List<@Nullable Object> results) {
    return new Gathered(results);
  }

  @Override
  public Object keepFailure(Failure failure) {
    return new Single(new Line(Role.FAILURE, "", "", FailureFormat.write(failure)), failure);
  }

  @Override
  public @Nullable Object keepStep(PlanNode node, Class<?> type, @Nullable Object result) {
    ValueFormat format;
    try {
      format = formatOf(type);
    } catch (UnstorableValueException e) {
      throw unstorable(Role.STEP, node.path(), e);
    }
    return keep(Role.STEP, node.path(), new Declared(format, ""), result);
  }

  @Override
  public @Nullable Object openStep(Class<?> type, @Nullable Object kept) {
    return read(((Single) requireNonNull(kept)).line, formatOf(type));
  }

  private ValueFormat formatOf(Class<?> type) {
    return formats.formatOf(ValueType.of(MethodType.methodType(type).wrap().returnType()));
  }

  @Override
  public @Nullable Object open(@Nullable Object kept) {
    return Kept.open(kept);
  }

  Single restore(Line line) {
    if (line.role() == Role.STEP) {
      return new Single(line, null);
    }
    if (line.role() == Role.FAILURE) {
      return new Single(line, FailureFormat.read(line.json()));
    }
    Declared ofNode = declared(line.role(), line.node());
    Declared declared = ofNode != null ? ofNode : byType.get(line.type());
    if (declared == null) {
      throw new ChangedWorkflowException(
          "it holds "
              + line.role().describe(line.node())
              + ", and neither that node nor its type is in the workflow any more");
    }
    return new Single(line, read(line, declared.format));
  }

  private static @Nullable Object read(Line line, ValueFormat format) {
    try {
      return format.read(line.json());
    } catch (ChangedTypeException e) {
      throw new ChangedWorkflowException(
          line.role().describe(line.node()) + " no longer fits its type: " + e.getMessage(), e);
    }
  }

  /**
   * Returns a copy of a kept input that no step has claimed to write, for one more try at a start.
   */
  public static @Nullable Object unwritten(@Nullable Object input) {
    return input instanceof Single single ? new Single(single.line, single.value()) : null;
  }

  /** Returns a kept value as text that needs no log to be read. */
  public static String toText(@Nullable Object kept) {
    StringBuilder text = new StringBuilder();
    append(kept, text);
    return text.toString();
  }

  private static void append(@Nullable Object kept, StringBuilder text) {
    if (kept instanceof Gathered gathered) {
      new Line(Role.LIST, "", "", Integer.toString(gathered.parts.size())).appendTo(text);
      gathered.parts.forEach(part -> append(part, text));
    } else {
      (kept instanceof Single single ? single.line : new Line(Role.NULL, "", "", ""))
          .appendTo(text);
    }
  }

  /**
   * Returns the kept value that {@link #toText} was given.
   *
   * @throws ChangedWorkflowException if today's types cannot read it
   */
  public @Nullable Object fromText(String text) {
    return next(Line.parseAll(text).iterator());
  }

  private @Nullable Object next(Iterator<Line> lines) {
    Line line = lines.next();
    if (line.role() != Role.LIST) {
      return line.role() == Role.NULL ? null : restore(line);
    }
    List<@Nullable Object> parts = new ArrayList<>();
    for (int left = Integer.parseInt(line.json()); left > 0; left--) {
      parts.add(next(lines));
    }
    return new Gathered(parts);
  }

  /** Returns whether a run whose first step has these values was started with this kept input. */
  public boolean isInput(String firstValues, @Nullable Object kept) {
    Optional<Line> stored =
        Line.parseAll(firstValues).stream().filter(line -> line.role() == Role.INPUT).findFirst();
    if (stored.isEmpty() || !(kept instanceof Single given)) {
      return stored.isEmpty() && kept == null;
    }
    // Equal sets and maps may be written in another order.
    return stored.get().json().equals(given.line.json())
        || Objects.deepEquals(restore(stored.get()).value(), given.value());
  }

  private record Declared(ValueFormat format, String hash) {}
}
