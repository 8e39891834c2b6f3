package dev.sluice.jdbc.sql;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step of one run, with all that must be stored together with it.
 *
 * @param seq the number of the step, from 1; the first step creates the run
 * @param token a random number, by which a write that lost its answer is recognised later
 * @param row the run's row from here on, if the step changes it
 * @param command the command that this step accepts
 */
public record Commit(
    long run,
    int seq,
    long worker,
    long token,
    long at,
    String state,
    String values,
    @Nullable RunRow row,
    List<PauseRow> opened,
    List<String> closed,
    @Nullable Long command) {
  long size() {
    return (long) state.length() + values.length();
  }

  boolean updatesRun() {
    return row != null && seq > 1;
  }
}
