package dev.sluice.jdbc.sql;

/**
 * A row of {@code sluice_step}.
 *
 * @param seq its number in the run, from 1
 */
public record Step(int seq, long at, String state, String values) {
  /** Returns how much text it has. */
  public long chars() {
    return (long) state.length() + values.length();
  }
}
