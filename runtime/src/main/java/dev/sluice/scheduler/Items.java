package dev.sluice.scheduler;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The items of one visit to a mapped node. An item needs a slot to move, and gives it up while it
 * only waits for replies. Items get their objects as they start, so a long list costs little.
 */
public final class Items {
  public final Visit owner;
  public final long scope;

  private final List<?> inputs;
  private final @Nullable Object[] results;
  private final int slots;
  private int started;
  private final Set<Visit> unfinished = new LinkedHashSet<>();
  private final Set<Visit> slotHolders = new HashSet<>();

  /** Started items that want their slot back, each with the visits in it that are due. */
  private final Map<Visit, List<Visit>> waiting = new LinkedHashMap<>();

  public Items(Visit owner, List<?> inputs) {
    this.owner = owner;
    this.scope = owner.serial;
    this.inputs = inputs;
    this.results = new Object[inputs.size()];
    this.slots = requireNonNull(owner.node.each).parallelism();
  }

  /** Returns whether {@code item} has a slot or gets one now; if not, {@code due} waits for it. */
  boolean claimSlot(Visit item, Visit due) {
    if (slotHolders.contains(item)
        || (waiting.isEmpty() && hasFreeSlot() && slotHolders.add(item))) {
      return true;
    }
    waiting.computeIfAbsent(item, unused -> new ArrayList<>()).add(due);
    return false;
  }

  boolean releaseSlot(Visit item) {
    return slotHolders.remove(item);
  }

  void releaseAllSlots() {
    slotHolders.clear();
    waiting.clear();
  }

  /** Gives the free slots to items that were started before, then to new ones. */
  void fillSlots(Agenda agenda) {
    while (hasFreeSlot() && !waiting.isEmpty()) {
      Visit item = waiting.keySet().iterator().next();
      slotHolders.add(item);
      requireNonNull(waiting.remove(item)).forEach(agenda::putBack);
    }
    while (hasFreeSlot() && started < results.length) {
      Visit item = new Visit(this, started);
      item.value = inputs.get(started++);
      item.serial = agenda.nextSerial();
      unfinished.add(item);
      slotHolders.add(item);
      agenda.add(item, Phase.READY);
    }
  }

  private boolean hasFreeSlot() {
    return slotHolders.size() < slots;
  }

  void finish(Visit item, @Nullable Object result) {
    item.phase = Phase.DONE;
    results[item.id] = result;
    if (owner.frame.watcher != null) {
      owner.frame.watcher.finished(this, item.id, result);
    }
    unfinished.remove(item);
    slotHolders.remove(item);
    waiting.remove(item);
  }

  public void restoreResult(int index, @Nullable Object result) {
    results[index] = result;
    started = Math.max(started, index + 1);
  }

  public void restoreItem(Visit item) {
    unfinished.add(item);
    started = Math.max(started, item.id + 1);
  }

  /** Gives back the slot that an item had when it was saved. */
  void restoreSlot(Visit item) {
    slotHolders.add(item);
  }

  boolean areFinished() {
    return started == results.length && unfinished.isEmpty();
  }

  boolean isIdle() {
    return slotHolders.isEmpty();
  }

  Collection<Visit> unfinished() {
    return unfinished;
  }

  List<@Nullable Object> results() {
    return Collections.unmodifiableList(Arrays.asList(results));
  }
}
