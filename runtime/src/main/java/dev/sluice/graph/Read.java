package dev.sluice.graph;

import java.util.List;

/**
 * What one annotated parameter of a node receives. {@code @Input} is the {@code LATEST} of {@link
 * #INPUT}.
 *
 * @param sources the nodes that it reads, or {@link #INPUT}
 * @param spliced those sources of a history whose outputs are lists to splice in
 */
public record Read(Kind kind, List<String> sources, List<String> spliced) {
  /** The source that stands for the run's input. It equals {@code Workflow.INPUT}. */
  public static final String INPUT = "<input>";

  /** Copies the lists. */
  public Read {
    sources = List.copyOf(sources);
    spliced = List.copyOf(spliced);
  }

  /** How much of the sources' outputs a parameter receives. */
  public enum Kind {
    /** The latest output. */
    LATEST,
    /** The latest output as an {@code Optional}, which is empty for none and for {@code null}. */
    OPTIONAL,
    /** Every output, as a list. */
    HISTORY
  }
}
