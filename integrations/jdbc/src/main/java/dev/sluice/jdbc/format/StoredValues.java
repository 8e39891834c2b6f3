package dev.sluice.jdbc.format;

import static java.util.Objects.requireNonNull;

import dev.sluice.ChangedWorkflowException;
import dev.sluice.Failure;
import dev.sluice.UnstorableValueException;
import dev.sluice.jdbc.format.Kept.Gathered;
import dev.sluice.jdbc.format.Kept.Single;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.spi.ValueType;
import dev.sluice.values.ValueFormats;
import dev.sluice.values.stored.DeclaredValues;
import dev.sluice.values.stored.Line;
import dev.sluice.values.stored.Line.Role;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Holds each value of one workflow together with the line that stores it. */
public final class StoredValues extends DeclaredValues {
  /** Creates it for a workflow that must be {@linkplain #bind bound} before any other use. */
  public StoredValues(ValueFormats formats) {
    super(formats);
  }

  @Override
  protected @Nullable Object keep(Role role, String node, @Nullable Object value) {
    return value == null ? null : new Single(formats.write(role, node, value), value);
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
    long chars = 0;
    for (Object item : items) {
      Object one = keep(Role.ITEM, node.path(), item);
      kept.add(one);
      chars += charsOf(one);
      if (chars > StepFormat.MAX_ITEM_CHARS) {
        throw new UnstorableValueException(
            "the items of '"
                + node.path()
                + "' pass the limit of "
                + StepFormat.MAX_ITEM_CHARS
                + " characters in all; map over references to them",
            null);
      }
    }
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
    return new Single(formats.writeStep(node.path(), type, result), result);
  }

  @Override
  public @Nullable Object openStep(Class<?> type, @Nullable Object kept) {
    return formats.readStep(type, ((Single) requireNonNull(kept)).line);
  }

  @Override
  public @Nullable Object open(@Nullable Object kept) {
    return Kept.open(kept);
  }

  ValueType typeOf(Line line) {
    return line.role() == Role.FAILURE ? ValueType.of(Failure.class) : formats.typeOf(line);
  }

  Single restore(Line line) {
    if (line.role() == Role.STEP) {
      return new Single(line, null);
    }
    if (line.role() == Role.FAILURE) {
      return new Single(line, FailureFormat.read(line.json()));
    }
    return new Single(line, formats.read(line));
  }

  /**
   * Returns a copy of a kept input or reply that no step has claimed to write, for one more try.
   */
  public static @Nullable Object unwritten(@Nullable Object kept) {
    return kept instanceof Single single ? new Single(single.line, single.value()) : null;
  }

  /** Returns whether a kept value is a list of results with more than this much JSON in all. */
  public static boolean isGatheredPast(long chars, @Nullable Object kept) {
    return kept instanceof Gathered && charsOf(kept) > chars;
  }

  private static long charsOf(@Nullable Object kept) {
    if (kept instanceof Gathered gathered) {
      return gathered.parts.stream().mapToLong(StoredValues::charsOf).sum();
    }
    return kept instanceof Single single ? single.line.json().length() : 0;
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
}
