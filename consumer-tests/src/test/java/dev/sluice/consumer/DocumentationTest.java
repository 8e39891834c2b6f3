package dev.sluice.consumer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DocumentationTest {
  static List<DocPage> pages() throws IOException {
    return DocPage.all();
  }

  static Stream<DocPage> pagesWithExamples() throws IOException {
    return pages().stream().filter(page -> new Examples(page).files.containsKey("Main.java"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("pagesWithExamples")
  void theExamplesCompileAndPrintWhatTheySay(DocPage page, @TempDir Path folder) throws Exception {
    Examples examples = new Examples(page);
    examples.writeTo(folder, folder);
    String classPath = folder + File.pathSeparator + System.getProperty("java.class.path");
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-cp",
                classPath,
                "-d",
                folder.toString(),
                "-encoding",
                "UTF-8",
                "-processor",
                "dev.sluice.processor.SluiceProcessor"));
    examples.files.keySet().stream()
        .filter(name -> name.endsWith(".java"))
        .forEach(name -> arguments.add(folder.resolve(Examples.PACKAGE).resolve(name).toString()));
    ByteArrayOutputStream errors = new ByteArrayOutputStream();

    int exitCode =
        ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, arguments.toArray(String[]::new));

    assertThat(exitCode).as(errors.toString(StandardCharsets.UTF_8)).isZero();
    assertThat(Command.java(folder, classPath, Examples.MAIN).linesOnSuccess())
        .isEqualTo(examples.expectedOutput);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("pages")
  void everyLinkWithinTheProjectLeadsToAFile(DocPage page) {
    Stream<Path> targets =
        page.links().stream()
            .filter(link -> !link.contains("://"))
            .map(link -> page.file().resolveSibling(link.replaceFirst("#.*", "")));

    assertThat(targets.filter(Files::notExists)).isEmpty();
  }

  @Test
  void theReadmeLeadsToEveryPage() throws IOException {
    DocPage readme = DocPage.readme();

    assertThat(pages().stream().map(page -> page.toString().replace(File.separatorChar, '/')))
        .filteredOn(page -> !page.equals("README.md"))
        .isSubsetOf(readme.links());
  }
}
