package dev.sluice.jdbc.format;

import static java.util.Objects.requireNonNull;

import dev.sluice.ChangedWorkflowException;
import dev.sluice.driver.Binding;
import dev.sluice.jdbc.format.Kept.Gathered;
import dev.sluice.jdbc.format.Kept.Single;
import dev.sluice.journal.SavedRun;
import dev.sluice.values.stored.Line;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads a run back: first the state of every step, and then only the values that it still holds.
 */
public final class Replay {
  private final SavedRun saved;
  private final Binding binding;
  private final StoredValues values;
  private final Set<Long> wanted = new HashSet<>();
  private final Map<Long, Single> found = new HashMap<>();

  /** Starts on a run of this workflow. */
  public Replay(Binding binding, StoredValues values) {
    this.saved = new SavedRun(binding.plan());
    this.binding = binding;
    this.values = values;
  }

  /** Takes in the state of the next step. */
  public void addState(String state) {
    saved.apply(StepFormat.read(state).changes());
  }

  /** Returns what the states add up to. */
  public SavedRun saved() {
    return saved;
  }

  /** Returns the steps whose values are needed, once every state has been taken in. */
  public List<Integer> stepsWithValues() {
    saved.forEachValue(this::want);
    return stepsWanted();
  }

  /** Like {@link #stepsWithValues}, for the result of a completed run alone. */
  public List<Integer> stepsWithResult() {
    want(saved.result());
    return stepsWanted();
  }

  private List<Integer> stepsWanted() {
    return wanted.stream().map(StepFormat::seqOf).distinct().sorted().toList();
  }

  private void want(@Nullable Object stored) {
    if (stored instanceof List<?> parts) {
      parts.forEach(this::want);
    } else if (stored instanceof Number reference) {
      wanted.add(reference.longValue());
    }
  }

  /**
   * Takes in the values of one step.
   *
   * @throws ChangedWorkflowException if today's types cannot read one that is needed
   */
  public void addValues(int seq, String lines) {
    List<Line> parsed = Line.parseAll(lines);
    for (int line = 0; line < parsed.size(); line++) {
      long reference = StepFormat.reference(seq, line);
      if (wanted.contains(reference)) {
        Single value = values.restore(parsed.get(line));
        value.reference = reference;
        found.put(reference, value);
      }
    }
  }

  /**
   * Checks the values, once they have all been taken in.
   *
   * @throws ChangedWorkflowException if one would reach a node that cannot take it
   */
  public void checkUses() {
    saved.forEachUse(new Fit(binding, values, this::kept));
  }

  /** Returns the kept value for one in {@link #saved}. */
  public @Nullable Object kept(@Nullable Object stored) {
    if (stored instanceof List<?> parts) {
      List<@Nullable Object> kept = new ArrayList<>(parts.size());
      parts.forEach(part -> kept.add(kept(part)));
      return new Gathered(kept);
    }
    return stored == null
        ? null
        : requireNonNull(
            found.get(((Number) stored).longValue()),
            "a step of the run is missing from the database");
  }
}
