package dev.sluice.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Memory and threads stay flat under load. {@code -Dsluice.load=50} gives the full size. */
@Timeout(value = 20, unit = TimeUnit.MINUTES)
class InMemoryLoadTest {
  private static final int SCALE = Integer.getInteger("sluice.load", 1);

  @Test
  void manyRunsFitInASmallHeap() throws Exception {
    assertFlat("runs", 200_000 * SCALE, 100);
  }

  @Test
  void nodesThatTimeOutLeaveNoThreadOrTimerBehind() throws Exception {
    // The pool keeps idle threads for a while: one for each node, its deadline and its interrupt.
    assertFlat("timeouts", 20_000 * SCALE, 1_000);
  }

  private static void assertFlat(String load, int count, int mostThreads) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process =
        new ProcessBuilder(
                java,
                "-Xmx48m",
                "-XX:+ExitOnOutOfMemoryError",
                "-cp",
                System.getProperty("java.class.path"),
                InMemoryLoad.class.getName(),
                load,
                Integer.toString(count))
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    System.out.printf(
        "%,d %s; bytes of heap and threads after each tenth:%n%s", count, load, output);

    assertThat(process.waitFor()).as(output).isZero();
    List<long[]> tenths =
        output
            .lines()
            .map(line -> Stream.of(line.split(" ")).mapToLong(Long::parseLong).toArray())
            .toList();
    assertThat(tenths)
        .hasSize(10)
        .allSatisfy(tenth -> assertThat(tenth[1]).isLessThan(mostThreads));
    assertThat(tenths.get(9)[0] - tenths.get(0)[0]).isLessThan(3_000_000);
  }
}
