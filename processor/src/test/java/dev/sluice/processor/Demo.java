package dev.sluice.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import javax.tools.JavaFileObject;

/** A workflow {@code app.W} that compiled without a warning, and runs itself in {@code demo()}. */
final class Demo {
  private final Path folder;
  private final Build build;

  private Demo(Path folder, Build build) {
    this.folder = folder;
    this.build = build;
  }

  static Demo compile(Path folder, JavaFileObject... sources) {
    Build build = Build.of(folder, List.of(sources));
    assertThat(build.messages()).isEmpty();
    return new Demo(folder, build);
  }

  static Demo compile(Path folder, String workflow) {
    return compile(folder, source("W", workflow));
  }

  /** Returns a file of the package {@code app}, given without its usual imports. */
  static JavaFileObject source(String name, String body) {
    return Build.source(
        "app." + name, "package app; import dev.sluice.*; import java.util.*;\n" + body);
  }

  String generated() throws IOException {
    return build.generatedSource("app.WFlow");
  }

  /** Saves the classes in the folder, and returns what {@code demo()} does. */
  Object run() throws IOException, ReflectiveOperationException {
    try (URLClassLoader loader = build.save(folder)) {
      return loader.loadClass("app.W").getMethod("demo").invoke(null);
    }
  }
}
