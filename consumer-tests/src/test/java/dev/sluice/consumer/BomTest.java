package dev.sluice.consumer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class BomTest {

  private static List<String> find(String pattern, String pom) {
    return Pattern.compile(pattern, Pattern.MULTILINE)
        .matcher(pom)
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  private static String pomOf(String module) throws IOException {
    return Files.readString(DocPage.ROOT.resolve(module).resolve("pom.xml"));
  }

  @Test
  void itListsExactlyThePublishedModulesAtTheirVersion() throws IOException {
    List<String> published = new ArrayList<>();
    for (String module : find("<module>(.*)</module>", pomOf("."))) {
      if (!pomOf(module).contains("<unpublished>true</unpublished>")) {
        published.addAll(find("^  <artifactId>(.*)</", pomOf(module)));
      }
    }

    assertThat(find("<artifactId>(sluice-.*)</", pomOf("bom")))
        .containsExactlyInAnyOrderElementsOf(published);
    assertThat(find("^  <version>(.*)</", pomOf("bom")))
        .hasSize(1)
        .isEqualTo(find("^  <version>(.*)</", pomOf(".")));
  }
}
