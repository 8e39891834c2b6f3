package dev.sluice.consumer;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpringProjectIT {
  @Test
  void theStarterAloneBringsTheProcessor(@TempDir Path folder) throws Exception {
    DocPage page = DocPage.named("spring-boot");
    MavenProject project = new MavenProject(folder, page);
    new Examples(page).writeTo(project.sources, project.resources);

    assertThat(project.compile().linesOnSuccess()).contains("[INFO] BUILD SUCCESS");
    assertThat(folder.resolve("target/classes/example/GreetingFlow.class")).exists();
  }
}
