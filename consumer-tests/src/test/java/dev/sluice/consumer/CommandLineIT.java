package dev.sluice.consumer;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import lombok.Value;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sqlite.JDBC;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.json.JsonMapper;

/** The installed jars, with no build tool. */
class CommandLineIT {
  private static final Path PROCESSOR = Installed.jar("sluice-processor");

  @TempDir Path project;

  @Test
  void javacGivesNoWarningAndTheSameBytesInAnyLocale() throws Exception {
    FlowExample example = new FlowExample(project, project.resolve("resources"));
    String classPath = Installed.withRuntime(Path.of("resources"));
    for (String language : List.of("en", "tr")) {
      javac(
          Installed.withRuntime(PROCESSOR),
          "-J-Duser.language=" + language,
          "-Xlint:all",
          "-Werror",
          "-cp",
          classPath,
          "-d",
          language,
          example.workflow.toString(),
          example.main.toString());
    }

    assertThat(run("en")).containsExactly("paid 40");
    for (String file : List.of("example/RefundFlow.java", "example/RefundFlow.class")) {
      assertThat(project.resolve("tr").resolve(file))
          .hasSameBinaryContentAs(project.resolve("en").resolve(file));
    }
  }

  @Test
  void ecjFindsTheProcessorAndTheFile() throws Exception {
    FlowExample example = new FlowExample(project, project.resolve("resources"));

    Command.jdk(
            project,
            "java",
            "-XX:TieredStopAtLevel=1",
            "-jar",
            Installed.jarOf(BatchCompiler.class).toString(),
            "-17",
            "-cp",
            Installed.withRuntime(Path.of("resources")),
            "-processorpath",
            Installed.withRuntime(PROCESSOR),
            "-d",
            "classes",
            example.workflow.toString(),
            example.main.toString())
        .linesOnSuccess();

    assertThat(run("classes")).containsExactly("paid 40");
  }

  @Test
  void aNamedModuleCompilesWithNoWarningAndRefusesAnEditedFile() throws Exception {
    Path classes = project.resolve("classes");
    FlowExample example = new FlowExample(project, classes);
    Files.writeString(
        project.resolve("module-info.java"),
        "module app { requires dev.sluice; exports example; }");
    // An exported class must state its constructor.
    for (Path file : List.of(example.workflow, example.main)) {
      Files.writeString(
          file,
          Files.readString(file).replaceFirst("public class (\\w+) \\{", "$0 public $1() {}"));
    }
    String[] start = {"-p", Installed.withRuntime(classes), "-m", "app/" + Examples.MAIN};

    javac(
        Installed.withRuntime(PROCESSOR),
        "-Xlint:all",
        "-Werror",
        "-p",
        Installed.withRuntime(),
        "-d",
        "classes",
        "module-info.java",
        example.workflow.toString(),
        example.main.toString());

    assertThat(Command.jdk(project, "java", start).linesOnSuccess()).containsExactly("paid 40");
    example.routeTo("reject");
    assertThat(Command.jdk(project, "java", start).errors())
        .contains("example/Refund.flow has changed");
  }

  @Test
  void aNamedModuleStoresItsRunsInSqlite() throws Exception {
    Files.writeString(
        project.resolve("module-info.java"),
        "open module app { requires dev.sluice; requires dev.sluice.jdbc; requires dev.sluice.json; }");
    Files.writeString(
        project.resolve("Main.java"),
        """
        package example;
        import dev.sluice.*;

        @Workflow(start = "ask")
        public class Main {
          record Decision(boolean approved) {}
          @Node @Pause(response = Decision.class) String ask() { return "?"; }

          public static void main(String[] args) {
            try (Engine engine = dev.sluice.jdbc.JdbcEngine.sqlite(java.nio.file.Path.of("runs.db"))) {
              MainFlow flow = MainFlow.create(new Main(), engine);
              String pause = flow.run().pauses().get(0).id();
              System.out.println(flow.reply(pause, dev.sluice.json.JsonReply.of("{\\"approved\\":true}")).result());
            }
          }
        }
        """);
    String modules =
        Installed.withRuntime(
            Files.createDirectory(project.resolve("classes")),
            Installed.jar("sluice-jdbc"),
            Installed.jar("sluice-journal"),
            Installed.jar("sluice-json"),
            Installed.jar("sluice-values"),
            Installed.jarOf(JsonMapper.class),
            Installed.jarOf(JsonParser.class),
            Installed.jarOf(JsonProperty.class),
            Installed.jarOf(JDBC.class));

    javac(
        Installed.withRuntime(PROCESSOR),
        "-p",
        modules,
        "-d",
        "classes",
        "module-info.java",
        "Main.java");

    Command run =
        Command.jdk(
            project,
            "java",
            "-p",
            modules,
            "--add-modules",
            "ALL-MODULE-PATH",
            "-m",
            "app/" + Examples.MAIN);
    assertThat(run.linesOnSuccess()).containsExactly("Decision[approved=true]");
  }

  @ParameterizedTest(name = "Lombok first: {0}")
  @ValueSource(booleans = {true, false})
  void lombokServesTheWorkflowClassAndItsValues(boolean lombokFirst) throws Exception {
    Path lombok = Installed.jarOf(Value.class);
    Files.writeString(
        project.resolve("Main.java"),
        """
        package example;
        import dev.sluice.*;
        import java.util.List;

        @Workflow(start = "load") @lombok.RequiredArgsConstructor
        public class Main {
          @lombok.Value @lombok.Builder static class Order { boolean urgent; List<String> items; }
          private final String mark;

          @Node(routeOn = "urgent") @Route(when = "true", to = "pack") @Route(when = Route.DEFAULT, to = Route.FAIL)
          Order load(@lombok.NonNull String item) { return Order.builder().urgent(true).items(List.of(item)).build(); }

          @Node @Each(of = "items") @lombok.SneakyThrows
          String pack(String item) { return item + mark; }

          public static void main(String[] args) { System.out.println(MainFlow.create(new Main("!")).call("tea")); }
        }
        """);

    javac(
        lombokFirst
            ? Installed.withRuntime(lombok, PROCESSOR)
            : Installed.withRuntime(PROCESSOR, lombok),
        "-cp",
        Installed.withRuntime(lombok),
        "-d",
        "classes",
        "Main.java");

    assertThat(run("classes")).containsExactly("[tea!]");
  }

  private void javac(String processorPath, String... arguments)
      throws IOException, InterruptedException {
    Stream<String> common = Stream.of("-J-XX:TieredStopAtLevel=1", "-processorpath", processorPath);
    Command.jdk(
            project, "javac", Stream.concat(common, Stream.of(arguments)).toArray(String[]::new))
        .linesOnSuccess();
  }

  private List<String> run(String classes) throws IOException, InterruptedException {
    String classPath = Installed.withRuntime(Path.of(classes), Path.of("resources"));
    return Command.java(project, classPath, Examples.MAIN).linesOnSuccess();
  }
}
