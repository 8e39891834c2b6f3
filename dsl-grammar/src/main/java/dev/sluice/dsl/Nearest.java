package dev.sluice.dsl;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds what a mistyped name was meant to be. */
public final class Nearest {
  /** Comparing two names takes the product of their lengths. */
  private static final int LONGEST = 100;

  private Nearest() {}

  /** Returns the candidate that is closest to a name, if one is close enough to be a slip. */
  public static Optional<String> to(String name, Collection<String> candidates) {
    if (name.length() > LONGEST) {
      return Optional.empty();
    }
    String typed = name.toLowerCase(Locale.ROOT);
    int limit = Math.min(4, Math.max(1, (typed.length() + 1) / 3));
    return candidates.stream()
        .filter(candidate -> Math.abs(candidate.length() - typed.length()) <= limit)
        .map(candidate -> new Match(candidate, edits(typed, candidate.toLowerCase(Locale.ROOT))))
        .filter(match -> match.edits() <= limit)
        .min(Comparator.comparingInt(Match::edits).thenComparing(Match::name))
        .map(Match::name);
  }

  /** Counts insertions, deletions, replacements and swaps of neighbours. */
  private static int edits(String a, String b) {
    int[] older = new int[b.length() + 1];
    int[] previous = IntStream.rangeClosed(0, b.length()).toArray();
    for (int i = 1; i <= a.length(); i++) {
      int[] row = new int[b.length() + 1];
      row[0] = i;
      for (int j = 1; j <= b.length(); j++) {
        int replace = previous[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        row[j] = Math.min(replace, Math.min(previous[j], row[j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          row[j] = Math.min(row[j], older[j - 2] + 1);
        }
      }
      older = previous;
      previous = row;
    }
    return previous[b.length()];
  }

  private record Match(String name, int edits) {}
}
