package dev.sluice.consumer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A program that has run to its end. */
record Command(int exitCode, String output, String errors) {
  static Command run(Path folder, List<String> words) throws IOException, InterruptedException {
    Path errors = Files.createTempFile(folder, "errors", ".txt");
    ProcessBuilder builder =
        new ProcessBuilder(words).directory(folder.toFile()).redirectError(errors.toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    Process process = builder.start();
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    return new Command(process.waitFor(), output, Files.readString(errors));
  }

  static Command java(Path folder, String classPath, String mainClass)
      throws IOException, InterruptedException {
    return jdk(
        folder,
        "java",
        "-XX:TieredStopAtLevel=1",
        "-Dfile.encoding=UTF-8",
        "-cp",
        classPath,
        mainClass);
  }

  /** Runs a tool of the JDK that runs the tests. */
  static Command jdk(Path folder, String tool, String... arguments)
      throws IOException, InterruptedException {
    String program = Path.of(System.getProperty("java.home"), "bin", tool).toString();
    return run(folder, Stream.concat(Stream.of(program), Stream.of(arguments)).toList());
  }

  /** Returns the lines that it printed, once it is known to have succeeded. */
  List<String> linesOnSuccess() {
    assertThat(exitCode).as("the exit code, after%n%s%n%s", output, errors).isZero();
    return output.lines().toList();
  }
}
