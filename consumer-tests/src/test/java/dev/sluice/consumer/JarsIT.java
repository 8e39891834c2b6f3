package dev.sluice.consumer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the installed jars hold. */
class JarsIT {
  private static final Path PROCESSOR = Installed.jar("sluice-processor");

  @Test
  void theProcessorBringsNoClassThatAnotherJarCouldHave() throws IOException {
    try (JarFile jar = new JarFile(PROCESSOR.toFile())) {
      assertThat(jar.stream().map(JarEntry::getName).filter(name -> name.endsWith(".class")))
          .isNotEmpty()
          .allMatch(name -> name.startsWith("dev/sluice/"));
    }
    assertThat(Path.of(PROCESSOR.toString().replaceFirst("jar$", "pom")))
        .content()
        .doesNotContain("<artifactId>javapoet", "<artifactId>sluice-dsl-grammar");
  }

  @Test
  void eachLibraryInTheProcessorComesWithItsLicence() throws IOException {
    Map<String, String> lastWords =
        Map.of(
            "antlr", "POSSIBILITY OF SUCH DAMAGE.", "javapoet", "limitations under the License.");
    try (FileSystem jar = FileSystems.newFileSystem(PROCESSOR);
        Stream<Path> shaded = Files.list(jar.getPath("dev/sluice/processor/shaded"))) {
      assertThat(shaded.map(library -> library.getFileName().toString()))
          .containsExactlyInAnyOrderElementsOf(lastWords.keySet());
      for (Map.Entry<String, String> library : lastWords.entrySet()) {
        String licence = "META-INF/licenses/" + library.getKey() + ".txt";
        assertThat(Files.readString(jar.getPath("META-INF/NOTICE"))).contains(licence);
        assertThat(Files.readString(jar.getPath(licence)).strip()).endsWith(library.getValue());
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "runtime, dev.sluice",
    "json, dev.sluice.json",
    "values, dev.sluice.values",
    "jdbc, dev.sluice.jdbc"
  })
  void aJarKeepsItsModuleName(String artifact, String module) {
    assertThat(ModuleFinder.of(Installed.jar("sluice-" + artifact)).find(module)).isPresent();
  }
}
