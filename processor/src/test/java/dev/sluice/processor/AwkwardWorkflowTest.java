package dev.sluice.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Generated code compiles without warnings and runs, whatever users call things. */
final class AwkwardWorkflowTest {
  @TempDir Path classes;

  @Test
  void labelsStayTextInCodeAndJavadoc() throws Exception {
    Demo app =
        Demo.compile(
            classes,
            """
            @Workflow(start = "pick") public class W {
              static final String ODD = "*/ @see {@code \\\\u002a/ <b> $L \\" \\n \\t 承認 👍";
              @Node @Route(when = ODD, to = "odd") @Route(when = Route.DEFAULT, to = Route.FAIL)
              String pick(String label) { return label; }
              @Node String odd() { return "matched"; }
              public static Object demo() { return WFlow.create(new W()).call(ODD); }
            }""");

    assertThat(app.generated()).isASCII();
    assertThat(app.run()).isEqualTo("matched");
  }

  @Test
  void nodesMayHaveTheNamesOfGeneratedThings() throws Exception {
    List<String> nodes =
        List.of("graph", "noRoute", "no_route", "w", "W", "nodes", "call", "yield", "a$b", "承認");
    StringBuilder source = new StringBuilder("@Workflow(start = \"graph\") public class W {");
    for (int i = 0; i < nodes.size(); i++) {
      String next = i + 1 < nodes.size() ? "\"" + nodes.get(i + 1) + "\"" : "{}";
      source.append(
          "@Node(next = %s) static int %s(int n) { return n + 1; }".formatted(next, nodes.get(i)));
    }
    source.append("public static Object demo() { return WFlow.create(new W()).call(0); } }");

    assertThat(Demo.compile(classes, source.toString()).run()).isEqualTo(nodes.size());
  }

  @Test
  void aRouterMayHaveTheNameOfItsEnum() throws Exception {
    Demo app =
        Demo.compile(
            classes,
            Demo.source("SLA", "enum SLA { GOLD }"),
            Demo.source(
                "W",
                """
                @Workflow(start = "sla") public class W {
                  @Node @Route(when = "GOLD", to = "hurry") @Route(when = Route.DEFAULT, to = Route.FAIL)
                  SLA sla() { return SLA.GOLD; }
                  @Node String hurry() { return "today"; }
                  public static Object demo() { return WFlow.create(new W()).call(); }
                }"""));

    assertThat(app.run()).isEqualTo("today");
  }

  @Test
  void typesMayHaveTheNamesOfThoseThatGeneratedCodeUses() throws Exception {
    Demo app =
        Demo.compile(
            classes,
            Demo.source("Override", "record Override(Graph graph, Shapes shapes) {}"),
            Demo.source("Graph", "record Graph() {}"),
            Demo.source("Shapes", "enum Shapes { ROUND }"),
            Demo.source("Run", "record Run() {}"),
            Demo.source(
                "W",
                """
                @Workflow(start = "ask") public class W {
                  @Node(next = "Ask") @Pause(response = Override.class) Run ask() { return new Run(); }
                  @Node @Pause(response = Shapes.class) Run Ask() { return new Run(); }
                  public static Object demo() {
                    WFlow flow = WFlow.create(new W(), Engine.inMemory());
                    var run = flow.reply(flow.run().pauses().get(0).id(), new Override(new Graph(), Shapes.ROUND));
                    return flow.reply(run.pauses().get(0).id(), Shapes.ROUND).result().name();
                  }
                }"""));

    assertThat(app.run()).isEqualTo("ROUND");
  }

  @Test
  void deprecatedNodesAndAuxiliaryClassesGiveNoWarnings() throws Exception {
    Demo app =
        Demo.compile(
            classes,
            """
            @Workflow(start = "old") public class W {
              @Node(next = "older") @Deprecated Extra old() { return new Extra(); }
              @Node @Deprecated(forRemoval = true) String older(Extra extra) { return "done"; }
              public static Object demo() { return WFlow.create(new W()).call(); }
            }
            record Extra() {}""");

    assertThat(app.run()).isEqualTo("done");
  }

  @Test
  void aFlowFileThatWasEditedAfterCompilingIsRefused() throws Exception {
    Path file = Files.createDirectories(classes.resolve("app")).resolve("W.flow");
    Files.writeString(file, "start -> a");
    Demo app =
        Demo.compile(
            classes,
            """
            @Workflow(flow = "W.flow") public class W {
              String a() { return "a"; }
              public static Object demo() { return WFlow.create(new W()).call(); }
            }""");
    Files.writeString(file, "start -> b");

    assertThatThrownBy(app::run).cause().hasMessageStartingWith("app/W.flow has changed");
  }

  @Test
  void anOutputThatNothingReadsMayHaveAPrivateType() throws Exception {
    Demo app =
        Demo.compile(
            classes,
            """
            @Workflow(start = "a") public class W {
              private record Secret() {}
              @Node(next = "b") List<Secret> a() { return List.of(); }
              @Node String b() { return "done"; }
              public static Object demo() { return WFlow.create(new W()).call(); }
            }""");

    assertThat(app.run()).isEqualTo("done");
  }

  @Test
  void declaredTypesAreStatedForEngines() throws Exception {
    Demo app =
        Demo.compile(
            classes,
            """
            @Workflow(start = "all") public class W {
              @Node(next = "one")
              java.util.concurrent.CompletableFuture<List<Integer>> all(Map<String, ? extends List<long[]>> in) { return null; }
              @Node @Each void one(Number item) {}
              public static Object demo() {
                var wiring = WFlow.wiring(new W());
                return "" + List.of(wiring.inputType(), wiring.returnType(0), wiring.itemType(1), wiring.returnType(1));
              }
            }""");

    assertThat(app.run())
        .isEqualTo(
            "[java.util.Map<java.lang.String, java.util.List<long[]>>,"
                + " java.util.List<java.lang.Integer>, java.lang.Integer, java.lang.Void]");
  }
}
