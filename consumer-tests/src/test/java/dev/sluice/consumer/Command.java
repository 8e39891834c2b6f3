package dev.sluice.consumer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A program that has run to its end. */
record Command(int exitCode, String output, String errors) {
  static Command run(Path folder, List<String> words) throws IOException, InterruptedException {
    Path errors = Files.createTempFile(folder, "errors", ".txt");
    Process process =
        new ProcessBuilder(words).directory(folder.toFile()).redirectError(errors.toFile()).start();
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    return new Command(process.waitFor(), output, Files.readString(errors));
  }

  static Command java(Path folder, String classPath, String mainClass)
      throws IOException, InterruptedException {
    return run(
        folder,
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-Dfile.encoding=UTF-8",
            "-cp",
            classPath,
            mainClass));
  }

  /** Returns the lines that it printed, once it is known to have succeeded. */
  List<String> linesOnSuccess() {
    assertThat(exitCode).as("the exit code, after%n%s%n%s", output, errors).isZero();
    return output.lines().toList();
  }
}
