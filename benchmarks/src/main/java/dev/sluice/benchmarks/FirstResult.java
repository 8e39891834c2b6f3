package dev.sluice.benchmarks;

/** A program that runs the chain of 10 once on the named library, or does nothing. */
public final class FirstResult {
  static final String NOTHING = "NOTHING";

  private FirstResult() {}

  /** Exits with 0 if the result is right. */
  public static void main(String[] args) {
    int result =
        switch (args[0]) {
          case NOTHING -> 10;
          case "SLUICE" -> Chain10Flow.create(new Chain10()).call(0);
          default -> Library.valueOf(args[0]).open().chain(10).applyAsInt(0);
        };
    Runtime.getRuntime().halt(result == 10 ? 0 : 1);
  }
}
