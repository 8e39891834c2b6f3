package dev.sluice.samples.broken;

import dev.sluice.samples.support.Terminal;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles the workflows in the folder {@code broken} and prints javac's output. */
public final class BrokenSample {
  private static final Path FOLDER = Path.of("broken");

  private BrokenSample() {}

  /** Runs the sample. */
  public static void run(Terminal terminal) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    StringWriter errors = new StringWriter();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null);
        Stream<Path> folder = Files.list(FOLDER)) {
      Path output = Files.createDirectories(Path.of("target", "broken"));
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of(FOLDER));
      files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(output));
      List<Path> sources =
          folder.filter(file -> file.toString().endsWith(".java")).sorted().toList();
      javac
          .getTask(
              errors,
              files,
              null,
              List.of("-proc:only"),
              null,
              files.getJavaFileObjectsFromPaths(sources))
          .call();
    }
    terminal.say(errors.toString().stripTrailing());
  }
}
