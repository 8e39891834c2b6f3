package dev.sluice.processor.write;

import dev.sluice.graph.Budget;
import dev.sluice.graph.Durations;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What the Javadoc and the review page say about a budget. */
final class BudgetWords {
  static final String CALLS =
      "The most calls in one run, for each item where a node is mapped over a list:";

  private BudgetWords() {}

  static String count(long calls) {
    if (calls < 1000) {
      // Spares most builds the loading of locale data.
      return Long.toString(calls);
    }
    return calls == Long.MAX_VALUE ? "too many to count" : String.format(Locale.ROOT, "%,d", calls);
  }

  /** Returns a sentence for each bound on time that there is. */
  static List<String> times(Budget budget) {
    List<String> sentences = new ArrayList<>();
    if (!budget.waiting().isZero()) {
      sentences.add(
          "A run spends at most "
              + Durations.format(budget.waiting())
              + " in delays and between retries.");
    }
    budget
        .longest()
        .ifPresent(most -> sentences.add("A run takes at most " + Durations.format(most) + "."));
    return sentences;
  }
}
