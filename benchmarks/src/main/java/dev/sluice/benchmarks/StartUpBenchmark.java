package dev.sluice.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** A new JVM that is given jars, as a deployed program is, from its launch to its first result. */
@Measurement(iterations = 10, time = 1)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the field
public class StartUpBenchmark extends Timed {
  @Param({FirstResult.NOTHING, "SLUICE", "LANGCHAIN4J", "LANGGRAPH4J", "ALIBABA"})
  public String library;

  private Scratch scratch;
  private String classPath;

  @Setup
  public void open() throws IOException {
    scratch = new Scratch();
    List<String> jars = new ArrayList<>();
    for (String entry : neededEntries()) {
      jars.add(
          Files.isDirectory(Path.of(entry))
              ? pack(entry, scratch.file(jars.size() + ".jar"))
              : entry);
    }
    classPath = String.join(File.pathSeparator, jars);
  }

  private static String pack(String folder, Path jar) {
    ToolProvider tool = ToolProvider.findFirst("jar").orElseThrow();
    if (tool.run(System.out, System.err, "cf", jar.toString(), "-C", folder, ".") != 0) {
      throw new IllegalStateException("cannot pack " + folder);
    }
    return jar.toString();
  }

  @TearDown
  public void close() throws IOException {
    scratch.close();
  }

  @Benchmark
  public void run() throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    int exitCode =
        new ProcessBuilder(java, "-cp", classPath, FirstResult.class.getName(), library)
            .inheritIO()
            .start()
            .waitFor();
    if (exitCode != 0) {
      throw new IllegalStateException(library + " gave no result, or a wrong one");
    }
  }

  /** Leaves out the other libraries, whose jars would each be opened in the search for a class. */
  private List<String> neededEntries() {
    String needed =
        switch (library) {
          case "LANGCHAIN4J" -> "langchain4j|fasterxml|slf4j";
          case "LANGGRAPH4J" -> "langgraph4j|async-generator|slf4j";
          case "ALIBABA" ->
              "alibaba|spring|reactor|reactive|fasterxml|micrometer|opentelemetry|commons|slf4j";
          default -> "runtime.target";
        };
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .filter(entry -> entry.matches(".*(benchmarks|" + needed + ").*"))
        .toList();
  }
}
