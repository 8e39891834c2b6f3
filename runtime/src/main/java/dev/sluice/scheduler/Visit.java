package dev.sluice.scheduler;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A branch at the node that it has reached, or one item of a mapped node. A branch keeps its object
 * as it moves on, so a step allocates nothing; read what you need while the scheduler hands it
 * over.
 *
 * <p>Drivers use the methods. The public fields are for saving and restoring it.
 */
public final class Visit {
  /** Stands for a required read with nothing to read, which only a change of code can lead to. */
  public static final Object MISSING = new Object();

  private static final Object[] NO_READS = {};

  public final Frame frame;

  /** The items that this is one of; null for a branch. */
  public final @Nullable Items siblings;

  /** A number that no other branch of its frame has, or the index of the item. */
  public final int id;

  PlanNode node;
  public Phase phase = Phase.ARRIVING;
  public Position position;
  public @Nullable Object value;

  /** Whether {@link #value} would be the result, should the loop bound send it to the end. */
  public boolean yields;

  public int number;
  public int attempt;
  public long serial;

  /** Whether it is on the agenda or waits for a slot. Clearing this makes such entries void. */
  public boolean due;

  public @Nullable Duration wait;
  public @Nullable Object question;

  /** The failure of a dead end or of an item that falls back, as a value. */
  public @Nullable Object failure;

  public @Nullable Map<String, @Nullable Object> steps;
  public @Nullable Frame child;
  public @Nullable Items items;

  /** How the watcher last saved it. */
  public @Nullable Object saved;

  /** What the driver had under way when the visit was saved, once it is restored. */
  public @Nullable Underway restoredUnderway;

  private @Nullable Object attachment;

  /** Starts a branch. */
  public Visit(Frame frame, int id, PlanNode node, Position position) {
    this.frame = frame;
    this.node = node;
    this.position = position;
    this.siblings = null;
    this.id = id;
  }

  /** Starts an item. */
  public Visit(Items siblings, int itemIndex) {
    this.frame = siblings.owner.frame;
    this.node = siblings.owner.node;
    this.position = siblings.owner.position;
    this.number = siblings.owner.number;
    this.siblings = siblings;
    this.id = itemIndex;
  }

  /** Returns the node. */
  public PlanNode node() {
    return node;
  }

  /** Returns what the node takes: the output before it, or the item. */
  public @Nullable Object value() {
    return value;
  }

  /** Returns which visit to the node this is, from 1. */
  public int number() {
    return number;
  }

  /** Returns which attempt is running or was the last, from 1. */
  public int attempt() {
    return attempt;
  }

  /** Returns a number that no other visit or item of the run has. */
  public long serial() {
    return serial;
  }

  /** Returns the question of an open pause. */
  public @Nullable Object question() {
    return question;
  }

  /** Returns the index of the item in each enclosing mapped node, outermost first. */
  public List<Integer> item() {
    if (parent() == null) {
      return List.of();
    }
    List<Integer> indexes = new ArrayList<>();
    for (Visit visit = this; visit != null; visit = visit.parent()) {
      if (visit.siblings != null) {
        indexes.add(0, visit.id);
      }
    }
    return List.copyOf(indexes);
  }

  /**
   * Returns a new array with one entry for each read of the node: for a history a list of {@link
   * Output}, otherwise the latest value; failing that null, or {@link #MISSING}.
   */
  public @Nullable Object[] reads() {
    int count = node.reads.size();
    if (count == 0) {
      return NO_READS;
    }
    @Nullable Object[] values = new Object[count];
    for (int i = 0; i < count; i++) {
      values[i] = requireNonNull(frame.outputs).read(node.reads.get(i));
    }
    return values;
  }

  /** Returns whether only a cancel of the whole run could cut this visit short. */
  public boolean isUndisturbed() {
    for (Visit visit = this; visit != null; visit = visit.frame.owner) {
      if (visit.node.timeout != null || visit.siblings != null || visit.frame.branches.size() > 1) {
        return false;
      }
    }
    return true;
  }

  /** Returns a copy of the results that earlier attempts of this visit recorded, by step. */
  public Map<String, @Nullable Object> steps() {
    return steps == null ? Collections.emptyMap() : new HashMap<>(steps);
  }

  /** Returns what the driver has attached. */
  public @Nullable Object attachment() {
    return attachment;
  }

  /** Attaches the driver's attempt, timer or pause. The scheduler never looks at it. */
  public void attach(@Nullable Object attachment) {
    this.attachment = attachment;
  }

  public long scope() {
    return siblings != null ? siblings.scope : frame.scope;
  }

  /** Notes that the visit may change in this step. */
  void touch() {
    if (frame.watcher != null) {
      frame.watcher.touch(this);
    }
  }

  /** Returns the mapped node of an item, or the subflow around a branch. */
  public @Nullable Visit parent() {
    return siblings != null ? siblings.owner : frame.owner;
  }

  /** Returns whether nothing here moves until a reply comes. */
  boolean isIdle() {
    if (due) {
      return false;
    }
    if (phase == Phase.IN_CHILD) {
      return requireNonNull(child).isIdle();
    }
    if (phase == Phase.IN_ITEMS) {
      return requireNonNull(items).isIdle();
    }
    return phase == Phase.PAUSED || phase == Phase.JOINING;
  }

  /** Returns the branches of its child, or its unfinished items. */
  Collection<Visit> inner() {
    if (child != null) {
      return child.branches;
    }
    return items != null ? items.unfinished() : List.of();
  }

  /** Drops what belonged to the node that the branch is leaving. */
  void clear() {
    serial = 0;
    attempt = 0;
    wait = null;
    question = null;
    failure = null;
    steps = null;
    child = null;
    items = null;
  }

  @Override
  public String toString() {
    return node + " " + item() + " " + phase;
  }
}
