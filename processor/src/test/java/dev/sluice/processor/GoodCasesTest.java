package dev.sluice.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.graph.Graph;
import dev.sluice.graph.Read;
import java.io.IOException;
import java.lang.reflect.Field;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The workflows under {@code good} pin their inferred types with a {@code use} method. */
class GoodCasesTest {
  @TempDir Path classes;

  static List<Case> annotated() throws IOException {
    return Case.under("good").stream().filter(good -> !Files.exists(good.beside(".flow"))).toList();
  }

  static List<Case> inFiles() throws IOException {
    return Case.under("good").stream().filter(good -> Files.exists(good.beside(".flow"))).toList();
  }

  @ParameterizedTest
  @MethodSource("annotated")
  void compilesWithNoWarning(Case good) throws IOException {
    assertThat(good.build().messages()).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("inFiles")
  void aFileGivesTheSameGraphAsAnnotations(Case file) throws Exception {
    Graph fromFile = graph(file);
    Graph fromAnnotations = graph(Case.at("good/" + file.name().replace("File", "")));

    assertThat(fromFile.toString().replace(file.name(), fromAnnotations.name()))
        .isEqualTo(fromAnnotations.toString());
  }

  @Test
  void aHistorySplicesListsAndOnlyLists() throws Exception {
    assertThat(graph(Case.at("good/Chat")).node("model").reads().get(0).spliced())
        .containsExactly(Read.INPUT, "tools");
  }

  @Test
  void theOrderOfMembersDoesNotChangeTheOutput() throws IOException {
    String first = "@Node(next = \"b\") String a(CharSequence in) { return \"\"; }";
    String second = "@Node @Timeout(\"1s\") int b(String a, @Input String in) { return 1; }";

    assertThat(generated(first + second)).isEqualTo(generated(second + first));
  }

  private String generated(String members) throws IOException {
    String source = "import dev.sluice.*; @Workflow(start = \"a\") class W { " + members + " }";
    return Build.of(classes, List.of(Build.source("W", source))).generatedSource("WFlow");
  }

  private Graph graph(Case good) throws Exception {
    Build build = good.build();
    assertThat(build.messages()).isEmpty();
    try (URLClassLoader loader = build.save(classes.resolve(good.name()))) {
      Field graph = loader.loadClass(good.name() + "Flow").getField("GRAPH");
      graph.setAccessible(true);
      return (Graph) graph.get(null);
    }
  }
}
