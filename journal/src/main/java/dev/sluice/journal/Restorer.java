package dev.sluice.journal;

import static java.util.Objects.requireNonNull;

import dev.sluice.journal.Changes.Count;
import dev.sluice.journal.Changes.Produced;
import dev.sluice.journal.Changes.Result;
import dev.sluice.journal.Changes.SavedVisit;
import dev.sluice.scheduler.Frame;
import dev.sluice.scheduler.Items;
import dev.sluice.scheduler.Output;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.scheduler.Position;
import dev.sluice.scheduler.Visit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Rebuilds the frames and visits of a {@link SavedRun}, under a plan that may have changed. */
final class Restorer {
  private final SavedRun saved;
  private final Function<@Nullable Object, @Nullable Object> values;

  Restorer(SavedRun saved, Function<@Nullable Object, @Nullable Object> values) {
    this.saved = saved;
    this.values = values;
  }

  void fill(Frame frame) {
    SavedRun.Scope scope = saved.scope(frame.scope);
    for (Count count : scope.counts.values()) {
      PlanNode node = saved.plan.findNode(count.node());
      if (node != null) {
        frame.restoreCount(node, count.visits(), count.uncounted());
      }
    }
    if (frame.outputs != null) {
      for (Produced output : scope.history) {
        frame.outputs.addToHistories(outputOf(output));
      }
      for (Produced output : scope.latest.values()) {
        frame.outputs.setLatest(outputOf(output));
      }
    }
    frame.restoreResult(values.apply(scope.results.get(Result.OF_WORKFLOW)));
    for (SavedVisit state : scope.visits.values()) {
      Visit branch =
          new Visit(
              frame,
              state.id(),
              Compatibility.nodeOf(saved.plan, state),
              Position.of(state.position()));
      fill(branch, state);
      frame.restoreBranch(branch);
    }
    // The check errs on the safe side, and the compiler has proved the reads of an unchanged graph.
    if (saved.isUnderAnotherPlan()) {
      Compatibility.checkReads(frame, scope.readButGone);
    }
  }

  private Output outputOf(Produced output) {
    return new Output(
        requireNonNull(saved.plan.findSource(output.node())),
        Position.of(output.position()),
        values.apply(output.value()));
  }

  private void fill(Visit visit, SavedVisit state) {
    visit.saved = state;
    visit.restoredUnderway = state.underway();
    visit.phase = state.phase();
    visit.due = state.due();
    visit.value = values.apply(state.value());
    visit.yields = state.yields();
    visit.number = state.number();
    visit.attempt = state.attempt();
    visit.serial = state.serial();
    visit.wait = state.waitFor();
    visit.question = values.apply(state.question());
    visit.failure = values.apply(state.failure());
    if (state.serial() != 0) {
      fillInside(visit, saved.scope(state.serial()));
    }
    Compatibility.checkKind(visit);
  }

  private void fillInside(Visit visit, SavedRun.Scope scope) {
    if (!scope.steps.isEmpty()) {
      Map<String, @Nullable Object> steps = new HashMap<>();
      scope.steps.forEach((name, result) -> steps.put(name, values.apply(result)));
      visit.steps = steps;
    }
    if (scope.items != null) {
      Compatibility.require(
          visit.node().declared().each().isPresent(), visit, "is no longer mapped over a list");
      List<@Nullable Object> inputs = new ArrayList<>();
      scope.items.forEach(item -> inputs.add(values.apply(item)));
      Items items = new Items(visit, inputs);
      scope.results.forEach((index, result) -> items.restoreResult(index, values.apply(result)));
      for (SavedVisit state : scope.visits.values()) {
        Visit item = new Visit(items, state.id());
        fill(item, state);
        items.restoreItem(item);
      }
      visit.items = items;
    } else if (!scope.visits.isEmpty()) {
      Compatibility.require(visit.node().child() != null, visit, "is no longer a subflow");
      visit.child = new Frame(requireNonNull(visit.node().child()), visit, visit.frame.watcher);
      fill(visit.child);
    }
  }
}
