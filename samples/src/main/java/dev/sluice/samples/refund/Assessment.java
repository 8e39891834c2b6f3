package dev.sluice.samples.refund;

/** How risky a claim is. */
record Assessment(Risk risk, int amount) {
  enum Risk {
    LOW,
    HIGH,
    FRAUD
  }

  static Assessment of(Claim claim) {
    int amount = claim.amount();
    return new Assessment(
        amount < 100 ? Risk.LOW : amount < 10_000 ? Risk.HIGH : Risk.FRAUD, amount);
  }

  String question() {
    return "Refund $" + amount + "?";
  }
}
