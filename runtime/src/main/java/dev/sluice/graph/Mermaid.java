package dev.sluice.graph;

final class Mermaid {
  private Mermaid() {}

  static String of(Graph graph) {
    return graph.name();
  }
}
