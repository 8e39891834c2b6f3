package dev.sluice.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the processor does in builds of several classes, rounds and jars. */
class CompilationTest {
  private static final String CHILD =
      """
      @Workflow(flow = "Child.flow")
      public class Child { public String ask(@Input Integer number) { return "?"; } }
      """;
  private static final String PARENT =
      """
      @Workflow(start = "child")
      class Parent {
        @Node @Subflow lib.Child child() { return new lib.Child(); }
        static Runner<Integer, Boolean> use(ParentFlow flow) { return flow; }
      }
      """;
  private static final String PAUSES = "start -> ask\npause ask response boolean";

  @TempDir Path folder;

  @Test
  void aBrokenWorkflowDoesNotStopTheOthers() {
    Build build =
        build(
            java("app.A", "@Workflow(start = \"x\") class A {}"),
            java("app.B", "@Workflow(start = \"y\") class B {}"),
            java(
                "app.C",
                "@Workflow(start = \"c\") class C { @Node int c() { return CFlow.create(this).call(null); } }"));

    assertThat(build.headlines())
        .containsExactly(
            "A.java:2:19: there is no node 'x' [sluice:unknown-node]",
            "B.java:2:19: there is no node 'y' [sluice:unknown-node]");
  }

  @Test
  void aChildMayComeFromAnotherJar() throws IOException {
    flow("lib/Child.flow", PAUSES);
    build(java("lib.Child", CHILD)).save(folder).close();

    Build parent = build(java("app.Parent", PARENT));

    assertThat(parent.messages()).isEmpty();
    assertThat(parent.generatedSource("app.ParentFlow")).contains("ChildFlow.wiring(");
  }

  @Test
  void aChildWhoseJarLacksItsFileIsAnErrorOfTheParent() throws IOException {
    Path file = flow("lib/Child.flow", PAUSES);
    build(java("lib.Child", CHILD)).save(folder).close();
    Files.delete(file);

    assertThat(build(java("app.Parent", PARENT.replace("Integer, Boolean", "?, ?"))).messages())
        .singleElement()
        .asString()
        .contains("Parent.java:4:9:", "cannot find lib/Child.flow", "[sluice:bad-value]");
  }

  @Test
  void aBrokenChildIsReportedOnceAndNotAgainForItsParent() throws IOException {
    flow("lib/Child.flow", "start -> ask\npause ask");

    assertThat(
            build(
                    java("lib.Child", CHILD),
                    java("app.Parent", PARENT.replace("Integer, Boolean", "?, ?")))
                .headlines())
        .containsExactly(
            "Child.flow:2:7: pause 'ask' has no response type [sluice:missing-response]");
  }

  @Test
  void typesFromALaterRoundAreWaitedFor() throws IOException {
    flow("app/InFile.flow", "start -> ask\npause ask response Later");
    List<JavaFileObject> sources =
        List.of(
            java("app.InFile", "@Workflow(flow = \"InFile.flow\") class InFile { void ask() {} }"),
            java(
                "app.InSignature",
                "@Workflow(start = \"a\") class InSignature { @Node void a(java.util.List<Later> l) {} }"),
            java(
                "app.InValue",
                "@Workflow(start = \"a\") class InValue { @Node @Pause(response = Later.class) void a() {} }"),
            java(
                "app.InChild",
                "@Workflow(start = \"a\") class InChild { @Node @Subflow InValue a() { return null; } }"));

    Build build = Build.of(folder, sources, new GeneratesLater());

    assertThat(build.messages()).isEmpty();
    assertThat(build.generatedSource("app.InChildFlow")).contains("GeneratedRunner<Void, Later>");
  }

  @Test
  void aTypeThatNeverComesIsOneErrorToWhichCallersAddNone() throws IOException {
    flow("app/W.flow", "start -> ask\npause ask response Decison");

    Build build =
        build(
            java(
                "app.W",
                "@Workflow(flow = \"W.flow\") class W { record Decision() {} void ask() {} WFlow caller; }"));

    assertThat(build.messages())
        .singleElement()
        .asString()
        .contains("W.flow:2:20: there is no type Decison", "Did you mean 'Decision'?");
  }

  @Test
  void aClassWithTheGeneratedNameIsAnError() {
    Build build =
        build(
            java("app.W", "@Workflow(start = \"a\") class W { @Node void a() {} }"),
            java("app.WFlow", "class WFlow {}"));

    assertThat(build.headlines())
        .contains("W.java:2:24: cannot generate app.WFlow [sluice:bad-value]");
  }

  @Test
  void anErrorInAnInheritedNodeNamesTheParent() {
    Build build =
        build(
            java("lib.Base", "public class Base { @Node void a() {} }"),
            java("app.W", "@Workflow(start = \"a\") class W extends lib.Base {}"));

    assertThat(build.messages())
        .singleElement()
        .asString()
        .contains("W.java:2:24: node 'a' is in another package", "Base.a, which W inherits");
  }

  @Test
  void caretsLineUpUnderTabsAndWideCharacters() throws IOException {
    flow("app/W.flow", "\uFEFFstart -> 検査\r\n\t検査\t-> nope");

    assertThat(
            build(java("app.W", "@Workflow(flow = \"W.flow\") class W { void 検査() {} }"))
                .messages())
        .singleElement()
        .asString()
        .startsWith("W.flow:2:8: ")
        .contains("2 | \t検査\t-> nope\n", "  | \t    \t   ^^^^\n");
  }

  @Test
  void anErrorSendsPeopleToTheirFileAndNotToMavensCopy() throws IOException {
    Path original = flow("src/main/resources/app/W.flow", "start -> nope");
    flow("target/classes/app/W.flow", "start -> nope");

    Build build =
        Build.of(
            folder.resolve("target/classes"),
            List.of(java("app.W", "@Workflow(flow = \"W.flow\") class W {}")));

    assertThat(build.messages())
        .singleElement()
        .asString()
        .endsWith(original + ":1:10")
        .doesNotContain("target/classes");
  }

  @Test
  void anErrorInARepeatedRouteQuotesTheRoute() throws IOException {
    assertThat(Case.at("cases/unknown-node/InRepeatedRoute").build().messages())
        .singleElement()
        .asString()
        .contains(
            "in @Route 1 of 2: ",
            "| @Route(when = \"spam\", to = \"discrad\")\n",
            "|                            ^^^^^^^^^\n");
  }

  @Test
  void aMethodThatAFileOmitsIsReportedBesideOtherErrors() throws IOException {
    flow("app/W.flow", "start -> a\ntimeout a 0s");
    String workflow =
        "@Workflow(flow = \"W.flow\") class W { void a() {} void b(@Input int n) {} }";
    assertThat(String.join("\n", build(java("app.W", workflow)).headlines()))
        .contains("[sluice:bad-value]", "[sluice:unreachable-node]");
  }

  @Test
  void anEmptyFileIsOneError() throws IOException {
    flow("app/W.flow", "");
    String workflow = "@Workflow(flow = \"W.flow\") class W { void b(@Input int n) {} }";
    assertThat(build(java("app.W", workflow)).headlines())
        .containsExactly("W.flow:1:1: the workflow has no start [sluice:bad-value]");
  }

  @Test
  void aChainOfTheLargestSizeCompilesAndOneMoreNodeIsRefused() throws IOException {
    assertThat(chainOf(2_000).messages()).isEmpty();
    assertThat(chainOf(2_001).headlines()).singleElement().asString().contains("the limit is 2000");
  }

  @Test
  void anEnormousForkIsRefused() throws IOException {
    flow("app/W.flow", "(a" + repeat(50_000, ",a%d") + ") -> (b" + repeat(50_000, ",b%d") + ")");

    assertThat(build(java("app.W", "@Workflow(flow = \"W.flow\") class W {}")).headlines())
        .containsExactly(
            "W.flow:1:2: this fork lists more nodes than the limit of 2000 [sluice:syntax]");
  }

  private Build chainOf(int nodes) throws IOException {
    flow("app/W.flow", "start" + repeat(nodes, " -> n%d"));
    return build(
        java(
            "app.W",
            "@Workflow(flow = \"W.flow\") class W {"
                + repeat(nodes, "int n%d(int x) { return x; }")
                + "}"));
  }

  private static String repeat(int times, String format) {
    return IntStream.range(0, times).mapToObj(format::formatted).collect(Collectors.joining());
  }

  private Build build(JavaFileObject... sources) {
    return Build.of(folder, List.of(sources));
  }

  private static JavaFileObject java(String name, String body) {
    return Build.source(
        name,
        "package " + name.substring(0, name.indexOf('.')) + "; import dev.sluice.*;\n" + body);
  }

  private Path flow(String path, String text) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    return Files.writeString(folder.resolve(path), text);
  }

  /** Stands for another library's processor. */
  @SupportedAnnotationTypes("*")
  private static final class GeneratesLater extends AbstractProcessor {
    private boolean done;

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (!done) {
        done = true;
        try (Writer out = processingEnv.getFiler().createSourceFile("app.Later").openWriter()) {
          out.write("package app; record Later(String text) {}");
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }
}
