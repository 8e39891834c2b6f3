package dev.sluice.consumer;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A project outside the checkout whose pom is a page's first snippet, built by the real Maven. */
final class MavenProject {

  final Path sources;
  final Path resources;
  private final Path folder;

  MavenProject(Path folder, DocPage page) throws IOException {
    this.folder = folder;
    this.sources = folder.resolve("src/main/java");
    this.resources = folder.resolve("src/main/resources");
    // Plugins come from the repository of this build where it has them, and Sluice never does.
    String downloaded =
        "<id>downloaded</id><url>%s</url><snapshots><enabled>false</enabled></snapshots><releases><checksumPolicy>ignore</checksumPolicy></releases>"
            .formatted(Installed.DOWNLOADS);
    Files.writeString(
        folder.resolve("pom.xml"),
        """
        <project>
          <modelVersion>4.0.0</modelVersion>
          <groupId>example</groupId>
          <artifactId>example</artifactId>
          <version>1</version>
          <repositories><repository>%1$s</repository></repositories>
          <pluginRepositories><pluginRepository>%1$s</pluginRepository></pluginRepositories>
        %2$s
        </project>
        """
            .formatted(downloaded, page.blocks("xml").get(0)));
  }

  Command compile() throws IOException, InterruptedException {
    Path maven =
        Path.of(
            System.getProperty("maven.home"), "bin", File.separatorChar == '/' ? "mvn" : "mvn.cmd");
    return Command.run(
        folder,
        List.of(
            maven.toString(),
            "--batch-mode",
            "--no-transfer-progress",
            "-Dmaven.repo.local=" + Installed.REPOSITORY,
            "compile"));
  }

  /** Runs a class with nothing on the class path but the project and the runtime's jar. */
  Command run(String mainClass) throws IOException, InterruptedException {
    return Command.java(folder, Installed.withRuntime(folder.resolve("target/classes")), mainClass);
  }
}
