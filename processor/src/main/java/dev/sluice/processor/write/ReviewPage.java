package dev.sluice.processor.write;

import dev.sluice.graph.Graph;
import dev.sluice.graph.GraphNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A workflow's diagram, budget and schemas as Markdown, laid out so that a change shows in a diff.
 */
public final class ReviewPage {
  /** A string, an empty object or list, or any other character. */
  private static final Pattern JSON_PIECE =
      Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|\\{}|\\[]|.", Pattern.DOTALL);

  private ReviewPage() {}

  /** Writes the page into a folder, under the workflow's qualified name. */
  public static void write(Graph graph, Path folder) throws IOException {
    Files.writeString(Files.createDirectories(folder).resolve(graph.name() + ".md"), text(graph));
  }

  private static String text(Graph graph) {
    List<String> blocks = new ArrayList<>();
    blocks.add("# `" + graph.name() + "`");
    blocks.add(fenced("mermaid", graph.mermaid()));
    blocks.add("## Budget");
    blocks.add(BudgetWords.CALLS);
    blocks.add(
        graph.budget().calls().entrySet().stream()
            .map(
                calls ->
                    "| `" + calls.getKey() + "` | " + BudgetWords.count(calls.getValue()) + " |")
            .collect(Collectors.joining("\n", "| Node | Calls |\n|---|--:|\n", "")));
    blocks.addAll(BudgetWords.times(graph.budget()));
    graph.inputSchema().ifPresent(schema -> blocks.add(schema("Input", schema)));
    for (GraphNode node : graph.nodes()) {
      node.pause()
          .ifPresent(pause -> blocks.add(schema("Reply to `" + node.name() + "`", pause.schema())));
    }
    return String.join("\n\n", blocks) + "\n";
  }

  private static String schema(String title, String json) {
    return "## " + title + "\n\n" + fenced("json", indented(json));
  }

  /** Users' text never begins a line of a diagram or of JSON, so it cannot close the fence. */
  private static String fenced(String language, String text) {
    return "```" + language + "\n" + text.strip() + "\n```";
  }

  private static String indented(String json) {
    StringBuilder text = new StringBuilder();
    int depth = 0;
    for (Matcher pieces = JSON_PIECE.matcher(json); pieces.find(); ) {
      String piece = pieces.group();
      text.append(
          switch (piece) {
            case "{", "[" -> piece + newLine(++depth);
            case "}", "]" -> newLine(--depth) + piece;
            case "," -> piece + newLine(depth);
            case ":" -> ": ";
            default -> piece;
          });
    }
    return text.toString();
  }

  private static String newLine(int depth) {
    return "\n" + "  ".repeat(depth);
  }
}
