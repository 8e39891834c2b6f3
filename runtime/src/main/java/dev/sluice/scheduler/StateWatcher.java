package dev.sluice.scheduler;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hears where the state of a run changes, for an engine that stores it. */
public interface StateWatcher {
  /** The visit may change in this step, and so may those around it. */
  void touch(Visit visit);

  /** The counts of a node changed. */
  void counted(Frame frame, PlanNode node);

  /** A source has an output or, with no position, its latest one is forgotten. */
  void produced(
      Frame frame, Plan.Source source, @Nullable Position position, @Nullable Object value);

  /** The result of a frame changed. */
  void ended(Frame frame);

  /** A mapped node has its items. */
  void split(Items items, List<?> inputs);

  /** An item has its result. */
  void finished(Items items, int index, @Nullable Object result);

  /** A step inside a node has its result. */
  void stepped(Visit visit, String name, @Nullable Object result);
}
