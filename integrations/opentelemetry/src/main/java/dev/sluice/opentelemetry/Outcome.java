package dev.sluice.opentelemetry;

/** How an attempt ended. */
enum Outcome {
  SUCCEEDED,
  PAUSED,
  FAILED,
  TIMED_OUT,
  CANCELLED
}
