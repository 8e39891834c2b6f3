package dev.sluice.maven;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Makes Maven compile again when a .flow file was added, edited or deleted, in tests too. */
@Mojo(name = "refresh", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class RefreshMojo extends AbstractMojo {
  @Parameter(defaultValue = "${project.resources}", readonly = true)
  private List<Resource> resources;

  @Parameter(defaultValue = "${project.compileSourceRoots}", readonly = true)
  private List<String> sources;

  @Parameter(defaultValue = "${project.build.outputDirectory}", readonly = true)
  private File classes;

  @Parameter(defaultValue = "${project.testResources}", readonly = true)
  private List<Resource> testResources;

  @Parameter(defaultValue = "${project.testCompileSourceRoots}", readonly = true)
  private List<String> testSources;

  @Parameter(defaultValue = "${project.build.testOutputDirectory}", readonly = true)
  private File testClasses;

  @Parameter(defaultValue = "${project.build.directory}/maven-status/sluice", readonly = true)
  private File status;

  /** Creates the goal. Maven calls this. */
  public RefreshMojo() {}

  @Override
  public void execute() throws MojoExecutionException {
    refresh("main", sources, resources, classes);
    refresh("test", testSources, testResources, testClasses);
  }

  private void refresh(
      String scope, List<String> sourceRoots, List<Resource> resourceRoots, File output)
      throws MojoExecutionException {
    try {
      FlowFiles files = new FlowFiles();
      for (Resource root : resourceRoots) {
        files.add(
            Path.of(root.getDirectory()), Objects.requireNonNullElse(root.getTargetPath(), ""));
      }
      for (String root : sourceRoots) {
        files.add(Path.of(root), "");
      }
      Set<String> changed =
          files.discardStale(output.toPath(), status.toPath().resolve(scope + ".properties"));
      if (!changed.isEmpty()) {
        getLog().info("Changed since the last build: " + String.join(", ", changed));
      }
    } catch (IOException | UncheckedIOException e) {
      throw new MojoExecutionException(
          "cannot bring " + output + " up to date with the .flow files", e);
    }
  }
}
