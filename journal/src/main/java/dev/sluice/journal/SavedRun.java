package dev.sluice.journal;

import dev.sluice.journal.Changes.Count;
import dev.sluice.journal.Changes.Produced;
import dev.sluice.journal.Changes.SavedVisit;
import dev.sluice.scheduler.Phase;
import dev.sluice.scheduler.Plan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The state that a run's {@link Changes} add up to, for a plan that may be newer than they are. It
 * holds only what that plan could still need, however many changes are applied.
 */
public final class SavedRun {
  final Plan plan;
  long serials;
  private @Nullable Integer savedUnder;
  private final Map<Long, Scope> scopes = new HashMap<>();

  /** Starts with nothing. */
  public SavedRun(Plan plan) {
    this.plan = plan;
  }

  /** Applies the next changes. */
  public void apply(Changes changes) {
    serials = changes.serials();
    savedUnder = changes.plan() == null ? savedUnder : changes.plan();
    changes.visits().forEach(this::apply);
    changes.counts().forEach(count -> scope(count.scope()).counts.put(count.node(), count));
    changes.outputs().forEach(this::apply);
    changes.splits().forEach(split -> scope(split.scope()).items = split.items());
    changes
        .results()
        .forEach(result -> scope(result.scope()).results.put(result.index(), result.value()));
    changes.steps().forEach(step -> scope(step.scope()).steps.put(step.name(), step.value()));
  }

  private void apply(SavedVisit visit) {
    Map<Integer, SavedVisit> visits = scope(visit.scope()).visits;
    boolean done = visit.phase() == Phase.DONE;
    SavedVisit before = done ? visits.remove(visit.id()) : visits.put(visit.id(), visit);
    if (before != null && (done || before.serial() != visit.serial())) {
      close(before);
    }
  }

  private void close(SavedVisit visit) {
    Scope closed = visit.serial() == 0 ? null : scopes.remove(visit.serial());
    if (closed != null) {
      closed.visits.values().forEach(this::close);
    }
  }

  private void apply(Produced output) {
    Scope scope = scope(output.scope());
    Plan.Source source = plan.findSource(output.node());
    if (source == null && output.read()) {
      scope.readButGone = output.node();
    }
    if (source == null || !source.isRead) {
      return;
    }
    if (output.position().isEmpty()) {
      scope.latest.remove(output.node());
      return;
    }
    scope.latest.put(output.node(), output);
    if (!source.histories.isEmpty()) {
      scope.history.add(output);
    }
  }

  /** Passes each value that a restored run will hold to {@code action}. */
  public void forEachValue(Consumer<@Nullable Object> action) {
    for (Scope scope : scopes.values()) {
      for (SavedVisit visit : scope.visits.values()) {
        action.accept(visit.value());
        action.accept(visit.question());
        action.accept(visit.failure());
      }
      scope.latest.values().forEach(output -> action.accept(output.value()));
      scope.history.forEach(output -> action.accept(output.value()));
      scope.results.values().forEach(action);
      scope.steps.values().forEach(action);
      if (scope.items != null) {
        scope.items.forEach(action);
      }
    }
  }

  /** Returns changes that give this state when applied to nothing. */
  public Changes asChanges() {
    Changes all =
        new Changes(
            serials,
            savedUnder,
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>());
    for (Map.Entry<Long, Scope> scope : scopes.entrySet()) {
      scope.getValue().addTo(all, scope.getKey());
    }
    return all;
  }

  /**
   * Says what each value is held for, where that may call for another type than it was stored as.
   */
  public void forEachUse(Uses uses) {
    for (Scope scope : scopes.values()) {
      for (SavedVisit visit : scope.visits.values()) {
        if (scope.items == null) {
          uses.argument(visit.node(), visit.value());
        }
        Scope inside = visit.serial() == 0 ? null : scopes.get(visit.serial());
        if (inside != null) {
          inside.results.values().forEach(result -> uses.result(visit.node(), result));
        }
      }
      scope.latest.values().forEach(output -> uses.output(output.node(), output.value()));
      scope.history.forEach(output -> uses.output(output.node(), output.value()));
    }
  }

  /** Returns the result of a run that has completed. */
  public @Nullable Object result() {
    return scope(0).results.get(Changes.Result.OF_WORKFLOW);
  }

  /** Returns the most crashes that have cut off any one attempt that is still unfinished. */
  public int mostCrashes() {
    return scopes.values().stream()
        .flatMap(scope -> scope.visits.values().stream())
        .mapToInt(visit -> visit.underway() == null ? 0 : visit.underway().crashes())
        .max()
        .orElse(0);
  }

  boolean isUnderAnotherPlan() {
    return savedUnder == null || savedUnder != plan.fingerprint();
  }

  Scope scope(long serial) {
    return scopes.computeIfAbsent(serial, unused -> new Scope());
  }

  /** What a run holds values for. Nodes are named by path. */
  public interface Uses {
    /** A node is to take the value as the output before it. */
    void argument(String node, @Nullable Object value);

    /** The value is the result of a node's child, or of one of its items. */
    void result(String node, @Nullable Object value);

    /** The value can be read as the output of a node, or as an input. */
    void output(String source, @Nullable Object value);
  }

  /** What lies directly inside one visit, or at the top of the run. */
  static final class Scope {
    final Map<Integer, SavedVisit> visits = new TreeMap<>();
    final Map<String, Count> counts = new HashMap<>();
    final Map<String, Produced> latest = new HashMap<>();
    final List<Produced> history = new ArrayList<>();
    final Map<Integer, @Nullable Object> results = new HashMap<>();
    final Map<String, @Nullable Object> steps = new HashMap<>();
    @Nullable List<?> items;

    /** A node whose outputs were being read, and that the plan does not have. */
    @Nullable String readButGone;

    void addTo(Changes all, long scope) {
      all.visits().addAll(visits.values());
      all.counts().addAll(counts.values());
      all.outputs().addAll(history);
      // Applying a history makes each node's last output its latest, even one that was forgotten.
      Map<String, Produced> last = new HashMap<>(latest);
      for (Produced output : history) {
        if (latest.containsKey(output.node())) {
          last.remove(output.node());
        } else {
          last.put(output.node(), new Produced(scope, output.node(), List.of(), null, true));
        }
      }
      all.outputs().addAll(last.values());
      if (items != null) {
        all.splits().add(new Changes.Split(scope, items));
      }
      results.forEach((index, value) -> all.results().add(new Changes.Result(scope, index, value)));
      steps.forEach((name, value) -> all.steps().add(new Changes.Step(scope, name, value)));
    }
  }
}
