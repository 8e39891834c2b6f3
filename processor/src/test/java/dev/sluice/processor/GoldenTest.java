package dev.sluice.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** After a deliberate change, copy the files from {@code target/golden} over the expected ones. */
final class GoldenTest {
  private static final Path GOLDEN = Path.of("src/test/resources/golden");

  @ParameterizedTest
  @ValueSource(strings = {"Refund", "Report"})
  void theGeneratedClassReadsAsReviewed(String workflow) throws IOException {
    String source = Files.readString(GOLDEN.resolve(workflow + ".java"));
    Build build = Build.of(GOLDEN, List.of(Build.source("golden." + workflow, source)));
    assertThat(build.messages()).isEmpty();

    String file = workflow + "Flow.java";
    Path actual = Files.createDirectories(Path.of("target/golden")).resolve(file);
    Files.writeString(actual, build.generatedSource("golden." + workflow + "Flow"));
    assertThat(actual).hasSameTextualContentAs(GOLDEN.resolve(file));
  }
}
