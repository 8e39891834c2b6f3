package dev.sluice.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.sluice.graph.Budget;
import dev.sluice.graph.Durations;
import dev.sluice.graph.Graph;
import java.util.Locale;
import javax.lang.model.element.TypeElement;

/**
 * Writes the Javadoc of a generated class. Users' text reaches it only as Java identifiers and
 * through {@link Graph#mermaid}, which leaves nothing that could end a comment or begin a tag.
 */
final class FlowJavadoc {
  private FlowJavadoc() {}

  static CodeBlock of(Graph graph, TypeElement workflow) {
    Budget budget = graph.budget();
    CodeBlock.Builder doc =
        CodeBlock.builder()
            .add("Runs the {@link $T} workflow. It is thread-safe.\n\n", ClassName.get(workflow))
            .add("<h2>Budget</h2>\n\n")
            .add(
                "<p>The most calls in one run, for each item where a node is mapped over a list:\n\n")
            .add("<ul>\n");
    budget.calls().forEach((path, most) -> doc.add("  <li>{@code $L}: $L\n", path, count(most)));
    doc.add("</ul>\n");
    if (!budget.waiting().isZero()) {
      doc.add(
          "\n<p>A run spends at most $L in delays and between retries.\n",
          Durations.format(budget.waiting()));
    }
    budget
        .longest()
        .ifPresent(most -> doc.add("\n<p>A run takes at most $L.\n", Durations.format(most)));
    return doc.add("\n<h2>Diagram</h2>\n\n")
        .add("<pre class=\"mermaid\">{@code\n$L}</pre>\n", graph.mermaid())
        .build();
  }

  private static String count(long calls) {
    return calls == Long.MAX_VALUE ? "too many to count" : String.format(Locale.ROOT, "%,d", calls);
  }
}
