package dev.sluice.consumer;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MavenFlowFileIT {

  @Test
  void theBuildFollowsTheFlowFileThroughEditsAndDeletion(@TempDir Path folder) throws Exception {
    MavenProject project = new MavenProject(folder, DocPage.readme());
    FlowExample example = new FlowExample(project.sources, project.resources);
    project.compile().linesOnSuccess();
    assertThat(project.run(Examples.MAIN).linesOnSuccess()).containsExactly("paid 40");

    assertThat(project.compile().output()).contains("Nothing to compile");

    example.routeTo("reject");
    project.compile().linesOnSuccess();
    assertThat(project.run(Examples.MAIN).linesOnSuccess()).containsExactly("rejected A-17");

    example.routeTo("pya");
    assertThat(project.compile().output())
        .contains("there is no node 'pya'", example.flow.toRealPath() + ":6:14", "[INFO] 1 error")
        .doesNotContain(Path.of("classes/example/Refund.flow").toString());

    Files.delete(example.flow);
    assertThat(project.compile().output())
        .contains("cannot find example/Refund.flow", "BUILD FAILURE");
  }
}
