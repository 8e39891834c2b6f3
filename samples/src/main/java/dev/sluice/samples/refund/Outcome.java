package dev.sluice.samples.refund;

/** What became of a claim. */
sealed interface Outcome {
  record Paid(String receipt) implements Outcome {}

  record Rejected(String order) implements Outcome {}
}
