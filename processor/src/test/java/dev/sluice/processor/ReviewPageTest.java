package dev.sluice.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewPageTest {
  private static final Path GOLDEN = Path.of("src/test/resources/golden");

  @TempDir Path folder;

  @Test
  void thePageHasTheDiagramTheBudgetAndTheSchemas() throws IOException {
    assertThat(build(folder.resolve("new")).messages()).isEmpty();

    Path page = folder.resolve("new/golden.Refund.md");
    if (Case.REWRITE) {
      Files.writeString(GOLDEN.resolve("Refund.md"), Files.readString(page));
    }
    assertThat(page).hasSameTextualContentAs(GOLDEN.resolve("Refund.md"));
  }

  @Test
  void aFolderThatCannotBeMadeIsAnError() throws IOException {
    Path file = Files.createFile(folder.resolve("taken"));

    assertThat(build(file).headlines())
        .singleElement()
        .asString()
        .endsWith("cannot write the page of Refund into " + file + " [sluice:bad-value]");
  }

  private static Build build(Path docs) throws IOException {
    String source = Files.readString(GOLDEN.resolve("Refund.java"));
    return Build.of(
        GOLDEN, List.of("-Asluice.docs=" + docs), List.of(Build.source("golden.Refund", source)));
  }
}
