package dev.sluice.consumer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadmeProjectIT {
  private final Examples examples = new Examples(DocPage.readme());
  private MavenProject project;

  @BeforeEach
  void createProject(@TempDir Path folder) throws IOException {
    project = new MavenProject(folder, DocPage.readme());
  }

  @Test
  void theSnippetBuildsTheExampleWhichNeedsOnlyTheRuntimeJar() throws Exception {
    examples.writeTo(project.sources, project.resources);

    assertThat(project.compile().linesOnSuccess()).contains("[INFO] BUILD SUCCESS");
    assertThat(project.run(Examples.MAIN).linesOnSuccess())
        .containsExactly("Refund 250?", "paid 250");
  }

  @Test
  void leavingOutTheDefaultRouteFailsTheBuildWithThatErrorAlone() throws Exception {
    examples.files.compute(
        "Refund.java",
        (name, code) -> code.replaceFirst(".*leave this out and the build fails", ""));
    examples.writeTo(project.sources, project.resources);

    Command build = project.compile();

    assertThat(build.exitCode()).isNotZero();
    assertThat(build.output())
        .contains(
            "router 'assess' has no default route [sluice:missing-default]", "[INFO] 1 error");
  }
}
