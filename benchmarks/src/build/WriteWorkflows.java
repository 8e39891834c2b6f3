import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Writes the workflows whose many nodes are all alike. The build runs it before compiling. */
final class WriteWorkflows {
  public static void main(String[] args) throws IOException {
    Path folder = Files.createDirectories(Path.of(args[0], "dev/sluice/benchmarks"));
    write(folder, "Chain10", "\"n0\"", chain(10, ""));
    write(folder, "Chain100", "\"n0\"", chain(100, ""));
    write(folder, "TimedChain10", "\"n0\"", chain(10, "@Timeout(\"1m\") "));
    write(folder, "FanOut8", names(8), fanOut(8));
    write(folder, "FanOut64", names(64), fanOut(64));
  }

  private static String chain(int length, String annotations) {
    String node = "  @Node(next = %s) %sint n%s(int value) { return value + 1; }";
    IntFunction<String> next = n -> n + 1 < length ? name(n + 1) : "Route.END";
    return repeat(length, "\n", n -> node.formatted(next.apply(n), annotations, n));
  }

  private static String fanOut(int width) {
    String branch = "  @Node(next = \"sum\") int n%s(int value) { return value + %s; }";
    String join =
        """

          @Node @Join int sum(@History(%s) List<Integer> parts) {
            int sum = 0;
            for (int part : parts) {
              sum += part;
            }
            return sum;
          }\
        """;
    return repeat(width, "\n", n -> branch.formatted(n, n)) + join.formatted(names(width));
  }

  private static String name(int n) {
    return "\"n" + n + "\"";
  }

  private static String names(int count) {
    return "{" + repeat(count, ", ", WriteWorkflows::name) + "}";
  }

  private static String repeat(int count, String separator, IntFunction<String> part) {
    return IntStream.range(0, count).mapToObj(part).collect(joining(separator));
  }

  private static void write(Path folder, String name, String start, String nodes)
      throws IOException {
    String source =
        """
        package dev.sluice.benchmarks;

        import dev.sluice.*;
        import java.util.List;

        @Workflow(start = %s)
        final class %s {
        %s
        }
        """;
    Files.writeString(folder.resolve(name + ".java"), source.formatted(start, name, nodes));
  }
}
