package dev.sluice.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Measures what the processor adds to a clean build. It alternates the runs, so that a change in
 * the machine's speed touches both sides alike. It needs a POSIX shell.
 */
public final class BuildTime {
  private static final int RUNS = 7;

  private static final String WORKFLOW =
      """
      package app;

      import dev.sluice.*;
      import java.io.IOException;

      @Workflow(start = "n0")
      public class %s {
        public enum Risk { LOW, HIGH }

        public record Claim(String order, int amount, Risk risk) {}

      %s
      }
      """;

  private static final String POM =
      """
      <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>app</groupId><artifactId>app</artifactId><version>1</version>
        <dependencies><dependency>
          <groupId>dev.sluice</groupId><artifactId>sluice-runtime</artifactId><version>1</version>
          <scope>system</scope><systemPath>${env.RUNTIME}</systemPath>
        </dependency></dependencies>
        <build><plugins><plugin>
          <artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version>
          <configuration>
            <release>17</release>
            <compilerArgs><arg>${env.PROCESSING}</arg></compilerArgs>
          </configuration>
        </plugin></plugins></build>
      </project>
      """;

  private final String runtime;
  private final String processor;

  private BuildTime(String runtime, String processor) {
    this.runtime = Path.of(runtime).toAbsolutePath().toString();
    this.processor = Path.of(processor).toAbsolutePath().toString();
  }

  /** Takes the jar of the runtime, then that of the processor. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    BuildTime benchmark = new BuildTime(arguments[0], arguments[1]);
    benchmark.measure(1, 1_000);
    benchmark.measure(200, 5);
  }

  private void measure(int workflows, int nodes) throws IOException, InterruptedException {
    Path project = write(workflows, nodes);
    for (String build :
        List.of(
            "mvn -q compile",
            "javac -d target -cp \"$RUNTIME\" \"$PROCESSING\" src/main/java/app/*")) {
      double[] without = new double[RUNS];
      double[] with = new double[RUNS];
      for (int run = 0; run < RUNS; run++) {
        without[run] = seconds(project, build, "-proc:none");
        with[run] = seconds(project, build, "--processor-path=" + processor + ":" + runtime);
      }
      System.out.printf(
          Locale.ROOT,
          "%d x %d nodes, %s: %.1f s without the processor, %.1f s with it, %.1f times%n",
          workflows,
          nodes,
          build.substring(0, build.indexOf(' ')),
          median(without),
          median(with),
          median(with) / median(without));
    }
  }

  private double seconds(Path project, String build, String processing)
      throws IOException, InterruptedException {
    shell(project, "rm -rf target", processing);
    long start = System.nanoTime();
    shell(project, build, processing);
    double seconds = (System.nanoTime() - start) / 1e9;
    if (generatedAny(project) == processing.equals("-proc:none")) {
      throw new IllegalStateException(build + " did not do what " + processing + " asks");
    }
    return seconds;
  }

  private void shell(Path project, String command, String processing)
      throws IOException, InterruptedException {
    ProcessBuilder shell =
        new ProcessBuilder("sh", "-c", command).directory(project.toFile()).inheritIO();
    shell.environment().putAll(Map.of("RUNTIME", runtime, "PROCESSING", processing));
    if (shell.start().waitFor() != 0) {
      throw new IllegalStateException(command + " failed");
    }
  }

  private static boolean generatedAny(Path project) throws IOException {
    try (Stream<Path> files = Files.walk(project)) {
      return files.anyMatch(file -> file.endsWith("W0Flow.class"));
    }
  }

  private static double median(double[] times) {
    return Arrays.stream(times).sorted().toArray()[times.length / 2];
  }

  private static Path write(int workflows, int nodes) throws IOException {
    Path project = Path.of("target/build-time", workflows + "x" + nodes);
    Path sources = Files.createDirectories(project.resolve("src/main/java/app"));
    Files.writeString(project.resolve("pom.xml"), POM);
    String methods =
        IntStream.range(0, nodes).mapToObj(i -> node(i, nodes)).collect(Collectors.joining());
    for (int i = 0; i < workflows; i++) {
      Files.writeString(sources.resolve("W" + i + ".java"), WORKFLOW.formatted("W" + i, methods));
    }
    return project;
  }

  /** Of every five nodes, one is a router and one has a retry and a timeout. */
  private static String node(int index, int nodes) {
    String next = index + 1 < nodes ? "\"n" + (index + 1) + "\"" : "Route.END";
    String annotations =
        switch (index % 5) {
          case 1 ->
              "@Node(routeOn = \"risk\") @Route(when = \"LOW\", to = %s) @Route(when = Route.DEFAULT, to = Route.FAIL)";
          case 3 -> "@Node(next = %s) @Retry(on = IOException.class) @Timeout(\"3s\")";
          default -> "@Node(next = %s)";
        };
    return """
      %s
      Claim n%d(Claim claim) throws IOException {
        return new Claim(claim.order().strip(), claim.amount() + 1, Risk.LOW);
      }
    """
        .formatted(annotations.formatted(next), index);
  }
}
