package dev.sluice.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlowFilesTest {
  @TempDir Path project;
  private Path source;
  private Path copy;
  private Path compiled;

  @BeforeEach
  void buildOnce() throws IOException {
    source = write("resources/W.flow", "start -> a");
    refresh();
    copy = write("classes/flows/W.flow", "start -> a");
    compiled = write("classes/app/W.class", "");
  }

  @Test
  void aFileThatWasOnlyTouchedDiscardsNothing() throws IOException {
    Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(60)));

    assertThat(refresh()).isEmpty();
    assertThat(copy).exists();
    assertThat(compiled).exists();
  }

  @Test
  void anEditIsFoundOnceWhateverItsDate() throws IOException {
    Files.setLastModifiedTime(Files.writeString(source, "start -> b"), FileTime.fromMillis(0));

    assertThat(refresh()).containsExactly(Path.of("flows/W.flow").toString());
    assertThat(copy).doesNotExist();
    assertThat(compiled).doesNotExist();
    assertThat(refresh()).isEmpty();
  }

  @Test
  void aDeletedFileTakesItsCopyAndTheClassesButNoOtherResource() throws IOException {
    Path unpacked = write("classes/lib/Other.flow", "start -> x");
    Files.delete(source);

    assertThat(refresh()).hasSize(1);
    assertThat(copy).doesNotExist();
    assertThat(compiled).doesNotExist();
    assertThat(unpacked).exists();
  }

  private Set<String> refresh() throws IOException {
    FlowFiles files = new FlowFiles();
    files.add(project.resolve("resources"), "flows");
    files.add(project.resolve("absent"), "");
    return files.discardStale(
        project.resolve("classes"), project.resolve("status/main.properties"));
  }

  private Path write(String path, String text) throws IOException {
    Files.createDirectories(project.resolve(path).getParent());
    return Files.writeString(project.resolve(path), text);
  }
}
