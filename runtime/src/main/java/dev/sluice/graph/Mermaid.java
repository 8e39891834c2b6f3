package dev.sluice.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Draws a graph as a Mermaid flowchart. Of users' text it keeps letters, digits and harmless marks
 * between them, and writes the rest as character codes. So the result is also safe inside a
 * Markdown code block or a Javadoc {@code @code} tag.
 */
final class Mermaid {
  private static final Pattern PLAIN_NAME = Pattern.compile("[A-Za-z][A-Za-z0-9]*");

  // Mermaid reads labels as Markdown, and any line with "direction TB" in it as that statement.
  private static final Pattern UNSAFE =
      Pattern.compile(
          "[^\\p{L}\\p{M}\\p{N} _-]|(?<![\\p{L}\\p{N}])[ _-]|[ _-](?![\\p{L}\\p{N}])|(?<=direction) ");

  private final StringBuilder out;
  private final Graph graph;
  private final String prefix;
  private final String indent;
  private final Map<String, String> ids = new HashMap<>();

  private Mermaid(StringBuilder out, Graph graph, String prefix, String indent) {
    this.out = out;
    this.graph = graph;
    this.prefix = prefix;
    this.indent = indent;
  }

  static String of(Graph graph) {
    StringBuilder out = new StringBuilder("flowchart TD\n");
    new Mermaid(out, graph, "n", "  ").draw();
    return out.toString();
  }

  private void draw() {
    List<Edge> edges = graph.edges();
    terminal(Edge.START, "start");
    for (int i = 0; i < graph.nodes().size(); i++) {
      GraphNode node = graph.nodes().get(i);
      // The prefix keeps a node called "end" from being Mermaid's keyword.
      String id = prefix + "_" + (PLAIN_NAME.matcher(node.name()).matches() ? node.name() : i);
      ids.put(node.name(), id);
      declare(id, node);
    }
    if (edges.stream().anyMatch(edge -> edge.to().contains(Edge.END))) {
      terminal(Edge.END, "end");
    }
    if (edges.stream().anyMatch(edge -> edge.to().contains(Edge.FAIL))) {
      terminal(Edge.FAIL, "fail");
    }
    for (Edge edge : edges) {
      for (String target : edge.to()) {
        line(ids.get(edge.from()) + " " + arrow(edge) + " " + ids.get(target));
      }
    }
  }

  private void terminal(String name, String word) {
    ids.put(name, prefix + "__" + word);
    line(ids.get(name) + "([\"" + word + "\"])");
  }

  private void declare(String id, GraphNode node) {
    if (node.child().isPresent()) {
      // The title of a subgraph has room for one line.
      line("subgraph " + id + " [\"" + String.join(", ", caption(node)) + "\"]");
      new Mermaid(out, node.child().get(), id, indent + "  ").draw();
      line("end");
      return;
    }
    String label = "\"" + String.join("<br>", caption(node)) + "\"";
    if (node.pause().isPresent()) {
      line(id + "[/" + label + "/]");
    } else if (node.edges().stream().anyMatch(edge -> edge.kind() == Edge.Kind.DEFAULT)) {
      line(id + "{{" + label + "}}");
    } else {
      line(id + "[" + label + "]");
    }
  }

  private static List<String> caption(GraphNode node) {
    List<String> lines = new ArrayList<>(List.of(text(node.name())));
    if (node.is(GraphNode.Trait.JOIN)) {
      lines.add("join");
    }
    if (node.is(GraphNode.Trait.CANCELS_OTHERS)) {
      lines.add("cancels others");
    }
    if (node.is(GraphNode.Trait.AT_MOST_ONCE)) {
      lines.add("at most once");
    }
    node.loop().ifPresent(loop -> lines.add(bound(loop)));
    node.delay().ifPresent(delay -> lines.add("delay " + Durations.format(delay)));
    node.each().ifPresent(each -> lines.add("each item, " + each.parallelism() + " at once"));
    node.retry().ifPresent(retry -> lines.add("up to " + retry.attempts() + " attempts"));
    node.timeout().ifPresent(timeout -> lines.add("timeout " + Durations.format(timeout)));
    node.pause().ifPresent(pause -> lines.add(patience(pause)));
    return lines;
  }

  private static String bound(LoopBound loop) {
    return "loop max " + loop.max() + loop.per().map(per -> " per " + text(per)).orElse("");
  }

  private static String patience(PausePolicy pause) {
    return "pause" + pause.expires().map(after -> " up to " + Durations.format(after)).orElse("");
  }

  private static String arrow(Edge edge) {
    return switch (edge.kind()) {
      case NEXT -> "-->";
      case ROUTE -> "-->|\"" + texts(edge.labels().stream()) + "\"|";
      case DEFAULT -> "-->|\"<i>default</i>\"|";
      case ERROR -> "-.->|\"on " + texts(edge.labels().stream().map(Mermaid::simpleName)) + "\"|";
      case EXPIRY -> "-.->|\"expired\"|";
      case OTHERWISE -> "-.->|\"otherwise\"|";
    };
  }

  private static String simpleName(String className) {
    return className.substring(className.lastIndexOf('.') + 1);
  }

  private static String texts(Stream<String> labels) {
    return labels.map(Mermaid::text).collect(Collectors.joining(", "));
  }

  private static String text(String text) {
    return UNSAFE
        .matcher(text.isEmpty() ? "\"\"" : text)
        .replaceAll(match -> "#" + match.group().codePointAt(0) + ";");
  }

  private void line(String line) {
    out.append(indent).append(line).append('\n');
  }
}
