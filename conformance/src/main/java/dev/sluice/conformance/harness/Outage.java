package dev.sluice.conformance.harness;

/** The failure that a {@link Probe} throws when told to. */
public final class Outage extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Creates the failure of the given call, counted from 1, to a node. */
  public Outage(String node, int call) {
    super(node + " #" + call);
  }
}
