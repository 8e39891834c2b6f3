package dev.sluice.jdbc.sql;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The next steps of one run, with all that must be stored together with them.
 *
 * @param token a random number, by which a write that lost its answer is recognised later
 * @param steps one or more, in order; step 1 creates the run
 * @param row the run's row from here on, if the steps change it
 * @param command the command that they accept
 */
public record Commit(
    long run,
    long worker,
    long token,
    List<Step> steps,
    @Nullable RunRow row,
    List<PauseRow> opened,
    List<String> closed,
    @Nullable Long command) {
  /** The characters at which a transaction takes no further step. */
  public static final long FULL_CHARS = 8L << 20;

  /** Returns the last of the steps. */
  public Step last() {
    return steps.get(steps.size() - 1);
  }

  long chars() {
    long chars = 0;
    for (Step step : steps) {
      chars += step.chars();
    }
    return chars;
  }

  boolean updatesRun() {
    return row != null && steps.get(0).seq() > 1;
  }
}
