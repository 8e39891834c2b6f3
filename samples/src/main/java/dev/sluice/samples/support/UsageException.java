package dev.sluice.samples.support;

/** The person at the terminal must do something differently. */
public final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Creates the exception with the advice to show. */
  public UsageException(String advice) {
    super(advice);
  }
}
