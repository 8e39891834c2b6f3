package dev.sluice.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Eclipse's compiler gives the errors and the generated code that javac does. */
class EcjTest {
  /** A heading, then mostly the line of code and its carets, then the message. */
  private static final Pattern PROBLEM =
      Pattern.compile(
          "(?m)^\\d+\\. (?:ERROR|WARNING).*\\R(?:\\t.*\\R(?:.*\\R)*?\\t\\s*\\^+\\R)?(.*)");

  private final StringWriter log = new StringWriter();

  @TempDir Path output;

  static List<Case> bad() throws IOException {
    return Case.under("cases");
  }

  static List<Case> good() throws IOException {
    return Case.under("good");
  }

  @ParameterizedTest
  @MethodSource("bad")
  void reportsTheSameErrors(Case bad) throws IOException {
    List<String> expected =
        Files.readAllLines(bad.beside(".errors")).stream()
            .map(line -> line.replaceFirst("^\\w+\\.java:\\d+:\\d+: ", ""))
            .toList();

    assertThat(problems(bad)).containsExactlyInAnyOrderElementsOf(expected);
  }

  @ParameterizedTest
  @MethodSource("good")
  void generatesTheSameCodeAndCompilesIt(Case good) throws IOException {
    String name = good.name() + "Flow";

    assertThat(problems(good)).isEmpty();
    assertThat(output.resolve(name + ".class")).exists();
    assertThat(output.resolve(name + ".java")).hasContent(good.build().generatedSource(name));
  }

  @Test
  void pointsIntoARepeatedAnnotation() {
    problems(Case.at("cases/unknown-node/InRepeatedRoute"));
    assertThat(log.toString()).contains("InRepeatedRoute.java (at line 6)");
  }

  private List<String> problems(Case workflow) {
    String classPath =
        Build.classPath(workflow.java().getParent()).stream()
            .map(File::toString)
            .collect(Collectors.joining(File.pathSeparator));
    String[] arguments = {
      "-17",
      "-nowarn",
      "-encoding",
      "UTF-8",
      "-cp",
      classPath,
      "-processor",
      SluiceProcessor.class.getName(),
      "-d",
      output.toString(),
      "-s",
      output.toString(),
      workflow.java().toString()
    };

    PrintWriter out = new PrintWriter(log);
    boolean succeeded = BatchCompiler.compile(arguments, out, out, null);

    List<String> problems =
        PROBLEM.matcher(log.toString()).results().map(problem -> problem.group(1)).toList();
    assertThat(succeeded).as(log.toString()).isEqualTo(problems.isEmpty());
    return problems;
  }
}
