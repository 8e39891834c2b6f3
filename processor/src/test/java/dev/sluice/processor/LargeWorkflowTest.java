package dev.sluice.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Large workflows run, and every generated method stays small enough for HotSpot to compile. */
final class LargeWorkflowTest {
  private static final int HUGE_METHOD_BYTES = 8000;
  private static final Pattern INSTRUCTION = Pattern.compile("(?m)^ +(\\d+): [a-z]\\w+");

  @TempDir Path classes;

  @Test
  void twoThousandNodesInAChain() throws Exception {
    String nodes =
        repeat(
            1999,
            "",
            i ->
                """
                @Node(next = "n%d") @Retry(on = IllegalStateException.class)
                long n%d(long n, @Input long step, NodeContext context) { return n + step; }
                """
                    .formatted(i + 1, i));

    assertThat(run("n0", nodes + "@Node long n1999(long n) { return n; }", "flow.call(1L)"))
        .isEqualTo(2000L);
  }

  @Test
  void aRouterWithThousandsOfLabels() throws Exception {
    String routes = repeat(600, "", i -> "@Route(when = \"a%d\", to = \"n%<d\")".formatted(i));
    String labels = repeat(3000, ",", i -> "\"b" + i + "\"");
    String nodes =
        """
        @Node %s @Route(when = {%s}, to = "n7") @Route(when = Route.DEFAULT, to = "n0")
        String pick(String label) { return label; }
        """
                .formatted(routes, labels)
            + repeat(600, "", i -> "@Node int n%d() { return %<d; }".formatted(i));

    assertThat(
            run(
                "pick",
                nodes,
                "List.of(flow.call(\"a599\"), flow.call(\"b2999\"), flow.call(\"c\"))"))
        .isEqualTo(List.of(599, 7, 0));
  }

  @Test
  void aJoinOfOverAThousandBranches() throws Exception {
    String names = repeat(1200, ",", i -> "\"n" + i + "\"");
    String nodes =
        """
        @Node(next = {%s}) void fork() {}
        @Node @Join List<Integer> join(@History({%<s}) List<Integer> all) { return all; }
        """
                .formatted(names)
            + repeat(
                1200, "", i -> "@Node(next = \"join\") int n%d() { return %<d; }".formatted(i));

    assertThat(run("fork", nodes, "flow.call()"))
        .isEqualTo(IntStream.range(0, 1200).boxed().toList());
  }

  @Test
  void aResponseWhoseSchemaIsTooLongForOneConstant() throws Exception {
    String nodes =
        "sealed interface S {} @Node @Pause(response = S.class) String ask() { return \"?\"; }"
            + repeat(
                400,
                "",
                i -> "record R%d(long n, String s, Optional<S> next) implements S {}".formatted(i));
    String demo =
        """
        List.of(
            flow.run().pauses().get(0).schema().length() > 65_535,
            flow.replyToAsk(
                flow.run().pauses().get(0).id(),
                new R0(0, "", Optional.of(new R399(0, "", Optional.empty())))).status().name())""";

    assertThat(run("ask", nodes, demo)).isEqualTo(List.of(true, "COMPLETED"));
  }

  private Object run(String start, String members, String demo) throws Exception {
    Demo app =
        Demo.compile(
            classes,
            """
            @Workflow(start = "%s") public class W {
              %s
              public static Object demo() {
                try (Engine engine = Engine.inMemory()) {
                  WFlow flow = WFlow.create(new W(), engine);
                  return %s;
                }
              }
            }"""
                .formatted(start, members, demo));
    Object result = app.run();
    try (Stream<Path> files = Files.list(classes.resolve("app"))) {
      assertThat(files.filter(file -> file.getFileName().toString().startsWith("WFlow")))
          .isNotEmpty()
          .allSatisfy(file -> assertThat(lastInstruction(file)).isLessThan(HUGE_METHOD_BYTES));
    }
    return result;
  }

  private static int lastInstruction(Path classFile) {
    StringWriter listing = new StringWriter();
    PrintWriter out = new PrintWriter(listing);
    ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-c", "-p", classFile.toString());
    return INSTRUCTION
        .matcher(listing.toString())
        .results()
        .mapToInt(instruction -> Integer.parseInt(instruction.group(1)))
        .max()
        .orElseThrow();
  }

  private static String repeat(int count, String separator, IntFunction<String> text) {
    return IntStream.range(0, count).mapToObj(text).collect(Collectors.joining(separator));
  }
}
