package dev.sluice.processor.model;

/** How a workflow was written, and so how a fix is worded. */
public enum Syntax {
  ANNOTATIONS,
  FLOW;

  /** Returns the wording that belongs to this syntax. */
  public String choose(String annotations, String flow) {
    return this == ANNOTATIONS ? annotations : flow;
  }
}
