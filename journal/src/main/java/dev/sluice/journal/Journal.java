package dev.sluice.journal;

import dev.sluice.ChangedWorkflowException;
import dev.sluice.Failure;
import dev.sluice.journal.Changes.Count;
import dev.sluice.journal.Changes.Produced;
import dev.sluice.journal.Changes.Result;
import dev.sluice.journal.Changes.SavedVisit;
import dev.sluice.journal.Changes.Split;
import dev.sluice.journal.Changes.Step;
import dev.sluice.scheduler.Frame;
import dev.sluice.scheduler.Items;
import dev.sluice.scheduler.Phase;
import dev.sluice.scheduler.Plan;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.scheduler.Position;
import dev.sluice.scheduler.Scheduler;
import dev.sluice.scheduler.StateWatcher;
import dev.sluice.scheduler.Underway;
import dev.sluice.scheduler.Visit;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Notes what changes in a run that is stored, so that saving a step costs only what the step did.
 */
public final class Journal implements StateWatcher {
  private final Scheduler scheduler;
  private final Set<Visit> touched = new LinkedHashSet<>();
  private final Set<Counted> counted = new LinkedHashSet<>();
  private final List<Entry> entries = new ArrayList<>();
  private boolean planIsNews = true;

  /** Starts to note the changes of a run that has not started. */
  public Journal(Scheduler scheduler) {
    this.scheduler = scheduler;
    scheduler.root().watcher = this;
  }

  /**
   * Makes the run a saved one, as {@link Scheduler#restored} describes.
   *
   * @param values gives the driver's value for each one in the changes
   * @throws ChangedWorkflowException if the run needs what the plan does not have
   */
  public void restore(
      SavedRun saved,
      Function<@Nullable Object, @Nullable Object> values,
      @Nullable Failure failure) {
    new Restorer(saved, values).fill(scheduler.root());
    scheduler.restored(saved.serials, failure);
  }

  @Override
  public void touch(Visit visit) {
    Visit changed = visit;
    while (changed != null && touched.add(changed)) {
      changed = changed.parent();
    }
  }

  @Override
  public void counted(Frame frame, PlanNode node) {
    counted.add(new Counted(frame, node));
  }

  @Override
  public void produced(
      Frame frame, Plan.Source source, @Nullable Position position, @Nullable Object value) {
    List<Long> saved = position == null ? List.of() : position.saved();
    entries.add(
        new Entry(
            frame.owner,
            frame.scope,
            new Produced(frame.scope, source.path, saved, value, source.isRead)));
  }

  @Override
  public void ended(Frame frame) {
    entries.add(
        new Entry(
            frame.owner, frame.scope, new Result(frame.scope, Result.OF_WORKFLOW, frame.result())));
  }

  @Override
  public void split(Items items, List<?> inputs) {
    entries.add(new Entry(items.owner, items.scope, new Split(items.scope, inputs)));
  }

  @Override
  public void finished(Items items, int index, @Nullable Object result) {
    entries.add(new Entry(items.owner, items.scope, new Result(items.scope, index, result)));
  }

  @Override
  public void stepped(Visit visit, String name, @Nullable Object result) {
    touch(visit);
    entries.add(new Entry(visit, visit.serial, new Step(visit.serial, name, result)));
  }

  /** Returns what has changed since the last time, with what the driver has under way. */
  public Changes changes(Function<Visit, @Nullable Underway> underway) {
    List<SavedVisit> visits = new ArrayList<>(touched.size());
    for (Visit visit : touched) {
      boolean neverSeen = visit.saved == null && visit.phase == Phase.DONE;
      if (!neverSeen && isOpen(visit.parent(), visit.scope())) {
        SavedVisit state = stateOf(visit, underway.apply(visit));
        if (!state.equals(visit.saved)) {
          visit.saved = state;
          visits.add(state);
        }
      }
    }
    List<Count> counts = new ArrayList<>(counted.size());
    for (Counted count : counted) {
      Frame frame = count.frame;
      if (isOpen(frame.owner, frame.scope)) {
        counts.add(
            new Count(
                frame.scope,
                count.node.path(),
                frame.visits(count.node),
                frame.uncounted(count.node)));
      }
    }
    entries.removeIf(entry -> !isOpen(entry.holder, entry.scope));
    Changes changes =
        new Changes(
            scheduler.serials(),
            planIsNews ? Integer.valueOf(scheduler.root().plan.fingerprint()) : null,
            visits,
            counts,
            all(Produced.class),
            all(Split.class),
            all(Result.class),
            all(Step.class));
    planIsNews = false;
    touched.clear();
    counted.clear();
    entries.clear();
    return changes;
  }

  private <T> List<T> all(Class<T> kind) {
    List<T> found = new ArrayList<>(0);
    for (Entry entry : entries) {
      if (kind.isInstance(entry.change)) {
        found.add(kind.cast(entry.change));
      }
    }
    return found;
  }

  private static boolean isOpen(@Nullable Visit holder, long scope) {
    return holder == null
        || (holder.serial == scope
            && holder.phase != Phase.DONE
            && isOpen(holder.parent(), holder.scope()));
  }

  private static SavedVisit stateOf(Visit visit, @Nullable Underway underway) {
    // What a run no longer needs must not stop it from going on under changed code.
    boolean needsValue =
        switch (visit.phase) {
          case DONE, DEAD_END, IN_ITEMS -> false;
          case IN_CHILD, PAUSED, UNANSWERED -> visit.siblings != null;
          default -> true;
        };
    return new SavedVisit(
        visit.scope(),
        visit.id,
        visit.node().path(),
        visit.phase,
        visit.due,
        visit.position.saved(),
        needsValue ? visit.value : null,
        visit.yields,
        visit.number,
        visit.attempt,
        visit.serial,
        visit.wait,
        visit.question,
        visit.failure,
        underway);
  }

  private record Counted(Frame frame, PlanNode node) {}

  private record Entry(@Nullable Visit holder, long scope, Object change) {}
}
