package dev.sluice.console;

import dev.sluice.graph.Durations;
import dev.sluice.graph.Edge;
import dev.sluice.graph.GraphNode;
import dev.sluice.graph.GraphNode.Trait;
import dev.sluice.graph.RetryPolicy;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says in a few words what governs a node, and when an edge is taken. */
final class Captions {
  private Captions() {}

  static List<String> rules(GraphNode node) {
    return rules(node, retry -> retry.attempts() + " attempts");
  }

  static List<String> rulesInFull(GraphNode node) {
    return rules(
        node,
        retry ->
            retry.attempts()
                + " attempts"
                + (retry.on().isEmpty() ? "" : " on " + simpleNames(retry.on()))
                + ", first wait "
                + Durations.format(retry.delay()));
  }

  private static List<String> rules(GraphNode node, Function<RetryPolicy, String> retries) {
    return Stream.of(
            node.pause()
                .map(
                    pause ->
                        "pause"
                            + pause
                                .expires()
                                .map(after -> ", expires in " + Durations.format(after))
                                .orElse("")),
            node.child().map(child -> "runs " + simpleNames(List.of(child.name()))),
            trait(node, Trait.JOIN, "join"),
            trait(node, Trait.CANCELS_OTHERS, "cancels others"),
            node.each().map(each -> "each item, " + each.parallelism() + " at once"),
            node.loop()
                .map(
                    loop ->
                        "loop max " + loop.max() + loop.per().map(per -> " per " + per).orElse("")),
            node.delay().map(delay -> "delay " + Durations.format(delay)),
            node.retry().map(retries),
            node.timeout().map(timeout -> "timeout " + Durations.format(timeout)),
            trait(node, Trait.AT_MOST_ONCE, "at most once"))
        .flatMap(Optional::stream)
        .toList();
  }

  private static Optional<String> trait(GraphNode node, Trait trait, String words) {
    return node.is(trait) ? Optional.of(words) : Optional.empty();
  }

  static String label(Edge edge) {
    return switch (edge.kind()) {
      case NEXT -> "";
      case ROUTE -> edge.labels().stream().map(Captions::route).collect(Collectors.joining(", "));
      case DEFAULT -> "default";
      case ERROR -> "on " + simpleNames(edge.labels());
      case EXPIRY -> "expired";
      case OTHERWISE -> "loop limit";
    };
  }

  private static String route(String label) {
    return label.isBlank() || label.equals("default") ? '"' + label + '"' : label;
  }

  static String exit(Edge edge) {
    return (label(edge) + " → ").stripLeading()
        + edge.to().stream().map(Captions::target).collect(Collectors.joining(", "));
  }

  static String target(String name) {
    return switch (name) {
      case Edge.START -> "start";
      case Edge.END -> "end";
      case Edge.FAIL -> "fail";
      default -> name;
    };
  }

  private static String simpleNames(List<String> classNames) {
    return classNames.stream()
        .map(name -> name.substring(name.lastIndexOf('.') + 1))
        .collect(Collectors.joining(", "));
  }
}
