package dev.sluice.processor.model;

import java.util.Locale;

/** How a workflow was written, and so how a fix is worded. */
public enum Syntax {
  ANNOTATIONS,
  FLOW;

  /** Returns the wording that belongs to this syntax. */
  public String choose(String annotations, String flow) {
    return this == ANNOTATIONS ? annotations : flow;
  }

  /** Returns a piece of code in backticks. Each form is a format for the same arguments. */
  public String code(String annotations, String flow, Object... arguments) {
    return "`" + String.format(Locale.ROOT, choose(annotations, flow), arguments) + "`";
  }
}
