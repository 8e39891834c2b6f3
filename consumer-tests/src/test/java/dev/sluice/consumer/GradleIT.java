package dev.sluice.consumer;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds with the snippet in the docs. The Maven profile {@code gradle} turns it on. */
@Tag("gradle")
class GradleIT {
  @TempDir Path project;

  @Test
  void theBuildIsIncrementalAndFollowsTheFlowFile() throws Exception {
    String downloads = "repositories { maven { url = '" + Installed.DOWNLOADS + "' } }";
    Files.writeString(project.resolve("settings.gradle"), "");
    Files.writeString(
        project.resolve("build.gradle"),
        DocPage.named("builds").blocks("groovy").get(0).replace("; mavenCentral()", "")
            + downloads);
    FlowExample example =
        new FlowExample(project.resolve("src/main/java"), project.resolve("src/main/resources"));
    build().linesOnSuccess();
    assertThat(run()).containsExactly("paid 40");

    Files.writeString(
        example.workflow, Files.readString(example.workflow).replace("rejected", "refused"));
    assertThat(build().linesOnSuccess())
        .anyMatch(line -> line.startsWith("Incremental compilation of"));

    example.routeTo("reject");
    build().linesOnSuccess();
    assertThat(run()).containsExactly("refused A-17");

    example.routeTo("pya");
    assertThat(build().errors())
        .contains("there is no node 'pya'", example.flow.toRealPath() + ":6:14");
  }

  private Command build() throws IOException, InterruptedException {
    String home = requireNonNull(System.getProperty("gradle.home"), "-Dgradle.home is not set");
    return Command.run(
        project,
        List.of(
            Path.of(home, "bin", File.separatorChar == '/' ? "gradle" : "gradle.bat").toString(),
            "--no-daemon",
            "--offline",
            "--info",
            "--gradle-user-home=" + Path.of("target/gradle").toAbsolutePath(),
            "-Dorg.gradle.jvmargs=-XX:TieredStopAtLevel=1",
            "-Dmaven.repo.local=" + Installed.REPOSITORY,
            "classes"));
  }

  private List<String> run() throws IOException, InterruptedException {
    String classPath =
        Installed.withRuntime(
            project.resolve("build/classes/java/main"), project.resolve("build/resources/main"));
    return Command.java(project, classPath, Examples.MAIN).linesOnSuccess();
  }
}
