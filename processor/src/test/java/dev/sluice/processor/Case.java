package dev.sluice.processor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;

/**
 * A workflow under {@code src/test/resources}: {@code Name.java}, perhaps {@code Name.flow}, and
 * for a bad one, {@code Name.errors}.
 */
record Case(Path java) {
  /** Run with {@code -Dsluice.rewrite=true} to rewrite what is expected, then read the diff. */
  static final boolean REWRITE = Boolean.getBoolean("sluice.rewrite");

  private static final Path ROOT = Path.of("src/test/resources");

  static List<Case> under(String folder) throws IOException {
    try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
      return files
          .filter(file -> file.toString().endsWith(".java"))
          .sorted()
          .map(Case::new)
          .toList();
    }
  }

  static Case at(String path) {
    return new Case(ROOT.resolve(path + ".java"));
  }

  String name() {
    return java.getFileName().toString().replace(".java", "");
  }

  Path beside(String extension) {
    return java.resolveSibling(name() + extension);
  }

  /** Compiles the workflow together with a caller of its generated class. */
  Build build() throws IOException {
    JavaFileObject caller =
        Build.source(
            "Caller",
            "class Caller { Object start() { return %sFlow.create(null, dev.sluice.Engine.inMemory()).start(null).status(); } }"
                .formatted(name()));
    return Build.of(
        java.getParent(), List.of(Build.source(name(), Files.readString(java)), caller));
  }

  @Override
  public String toString() {
    return java.getParent().getFileName() + "/" + name();
  }
}
