package dev.sluice.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.sluice.graph.Budget;
import dev.sluice.graph.Graph;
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
            .add("<p>$L\n\n", BudgetWords.CALLS)
            .add("<ul>\n");
    budget
        .calls()
        .forEach((path, most) -> doc.add("  <li>{@code $L}: $L\n", path, BudgetWords.count(most)));
    doc.add("</ul>\n");
    BudgetWords.times(budget).forEach(sentence -> doc.add("\n<p>$L\n", sentence));
    return doc.add("\n<h2>Diagram</h2>\n\n")
        .add("<pre class=\"mermaid\">{@code\n$L}</pre>\n", graph.mermaid())
        .build();
  }
}
