package dev.sluice.processor.soundness;

import dev.sluice.graph.Edge;
import dev.sluice.scheduler.Visit;

/**
 * The output of one visit to a node.
 *
 * @param node its path
 * @param visit its number and its item, after those of the visits around it
 */
record Token(String node, String visit) {
  static final Token INPUT = new Token(Edge.START, "");

  static Token of(Visit visit) {
    StringBuilder numbers = new StringBuilder(visit.item().toString());
    for (Visit around = visit; around != null; around = around.parent()) {
      numbers.append('/').append(around.number());
    }
    return new Token(visit.node().path(), numbers.toString());
  }
}
