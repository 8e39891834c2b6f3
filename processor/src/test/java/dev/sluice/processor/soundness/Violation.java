package dev.sluice.processor.soundness;

/** A run broke a promise that the checks make. */
final class Violation extends AssertionError {
  private static final long serialVersionUID = 1L;

  enum Promise {
    NO_DEADLOCK,
    ONCE_IN_A_PASS,
    NO_RACY_READ,
    NO_ABSENT_READ,
    NO_STALE_READ,
    ONE_RESULT,
    ONLY_FORESEEN_VALUES,
    WITHIN_BUDGET,
    SURVIVES_RESTORE,
    ENDS
  }

  final Promise promise;

  Violation(Promise promise, String detail) {
    super(promise + ": " + detail);
    this.promise = promise;
  }

  static void unless(boolean kept, Promise promise, Object detail) {
    if (!kept) {
      throw new Violation(promise, String.valueOf(detail));
    }
  }
}
