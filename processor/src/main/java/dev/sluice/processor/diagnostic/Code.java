package dev.sluice.processor.diagnostic;

import java.util.Locale;

/** The kinds of error. Their tags are public: users search for them. */
public enum Code {
  MISSING_DEFAULT,
  MISSING_RESPONSE,
  UNKNOWN_NODE,
  UNKNOWN_LABEL,
  DUPLICATE_LABEL,
  UNREACHABLE_NODE,
  TYPE_MISMATCH,
  MAYBE_ABSENT,
  MISSING_RESULT,
  RESULT_TYPE,
  UNBOUNDED_LOOP,
  AMBIGUOUS_LOOP,
  MISSING_RETRY_TYPES,
  MISSING_JOIN,
  RACY_READ,
  ESCAPING_BRANCH,
  TWO_RESULTS,
  JOIN_DEADLOCK,
  BAD_VALUE,
  MIXED_SOURCES,
  SYNTAX;

  /** Returns the code as users see it, such as {@code missing-default}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Returns the tag that ends an error's first line, such as {@code [sluice:missing-default]}. */
  public String tag() {
    return "[sluice:" + id() + "]";
  }
}
