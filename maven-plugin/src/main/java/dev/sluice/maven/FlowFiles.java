package dev.sluice.maven;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Stream;

/** The .flow files that feed one folder of classes. */
final class FlowFiles {
  /** By the path of each file's copy. Content decides, since a restored file keeps its old date. */
  private final Properties digests = new Properties();

  /** Adds the files under a root, whose copies go to {@code targetPath} among the classes. */
  void add(Path root, String targetPath) throws IOException {
    for (Path file : find(root, ".flow")) {
      digests.merge(
          Path.of(targetPath).resolve(root.relativize(file)).toString(),
          UUID.nameUUIDFromBytes(Files.readAllBytes(file)).toString(),
          (first, second) -> first + " " + second);
    }
  }

  /**
   * Returns the files that differ from the record of the last build, after deleting their copies
   * and the classes. All classes go, because a workflow's proof depends on its subflows.
   */
  Set<String> discardStale(Path classes, Path record) throws IOException {
    Properties before = read(record);
    Set<String> changed = new TreeSet<>(before.stringPropertyNames());
    changed.addAll(digests.stringPropertyNames());
    changed.removeIf(path -> Objects.equals(before.get(path), digests.get(path)));
    if (changed.isEmpty()) {
      return changed;
    }
    for (String path : changed) {
      Files.deleteIfExists(classes.resolve(path));
    }
    for (Path file : find(classes, ".class")) {
      Files.delete(file);
    }
    // Last, so that a build which is cut short finds the same changes again.
    Files.createDirectories(record.getParent());
    try (OutputStream out = Files.newOutputStream(record)) {
      digests.store(out, null);
    }
    return changed;
  }

  private static Properties read(Path record) throws IOException {
    Properties recorded = new Properties();
    if (Files.exists(record)) {
      try (InputStream in = Files.newInputStream(record)) {
        recorded.load(in);
      }
    }
    return recorded;
  }

  private static List<Path> find(Path root, String extension) throws IOException {
    if (!Files.isDirectory(root)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(file -> file.toString().endsWith(extension) && Files.isRegularFile(file))
          .toList();
    }
  }
}
