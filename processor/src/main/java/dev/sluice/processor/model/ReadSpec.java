package dev.sluice.processor.model;

import dev.sluice.graph.Read;
import java.util.List;

/**
 * One annotated parameter of a node.
 *
 * @param place the parameter
 * @param sources node names or {@link Read#INPUT}
 * @param spliced those sources of a history whose outputs are lists to splice in
 * @param type the parameter's type in simple names, for messages
 */
public record ReadSpec(
    Place place, Read.Kind kind, List<Located<String>> sources, List<String> spliced, String type) {
  /** Copies the lists. */
  public ReadSpec {
    sources = List.copyOf(sources);
    spliced = List.copyOf(spliced);
  }
}
