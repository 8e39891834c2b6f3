package dev.sluice.processor.soundness;

import dev.sluice.graph.Edge;

/** The output of one visit to a node. */
record Token(String node, int visit) {
  static final Token INPUT = new Token(Edge.START, 1);
}
