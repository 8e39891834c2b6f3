package dev.sluice.scheduler;

/**
 * What a {@link Visit} is doing or, while it is on the agenda, is about to do. It is stored by
 * name.
 */
public enum Phase {
  /** It has come along an edge. */
  ARRIVING,
  /** It waits at a join for other branches. */
  JOINING,
  /** Its join has fired, and the loop bound is still to be passed. */
  ADMITTED,
  /** It waits out the node's delay. */
  DELAYED,
  /** An attempt is due. */
  READY,
  /** The node's method is running. */
  CALLING,
  /** It waits between two attempts. */
  BACKING_OFF,
  /** The node's child is running. */
  IN_CHILD,
  /** The node's items are running. */
  IN_ITEMS,
  /** The fallback method is running for this item. */
  FALLING_BACK,
  /** It waits for a reply. */
  PAUSED,
  /** Its pause closed without a usable reply, and opens again on a resume. */
  UNANSWERED,
  /** It failed in a way that no repeat can change. */
  DEAD_END,
  /** Its branch or item is over. */
  DONE;

  /** Returns whether a visit in this phase, unless it is still due, waits for the driver. */
  boolean hasEffect() {
    return this == DELAYED
        || this == CALLING
        || this == BACKING_OFF
        || this == FALLING_BACK
        || this == PAUSED;
  }
}
