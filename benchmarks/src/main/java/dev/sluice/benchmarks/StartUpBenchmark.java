package dev.sluice.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;

/** A new JVM, from its launch to its first result. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the field
public class StartUpBenchmark extends Timed {
  @Param({FirstResult.NOTHING, "SLUICE", "LANGCHAIN4J", "LANGGRAPH4J", "ALIBABA"})
  public String library;

  @Benchmark
  public void run() throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    int exitCode =
        new ProcessBuilder(java, "-cp", classPath(), FirstResult.class.getName(), library)
            .inheritIO()
            .start()
            .waitFor();
    if (exitCode != 0) {
      throw new IllegalStateException(library + " gave no result, or a wrong one");
    }
  }

  /** Leaves out the other libraries, whose jars would each be opened in the search for a class. */
  private String classPath() {
    String needed =
        switch (library) {
          case "LANGCHAIN4J" -> "langchain4j|fasterxml|slf4j";
          case "LANGGRAPH4J" -> "langgraph4j|async-generator|slf4j";
          case "ALIBABA" ->
              "alibaba|spring|reactor|reactive|fasterxml|micrometer|opentelemetry|commons|slf4j";
          default -> "runtime";
        };
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .filter(entry -> entry.matches(".*(benchmarks|" + needed + ").*"))
        .collect(Collectors.joining(File.pathSeparator));
  }
}
