package dev.sluice.consumer;

import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sluice's jars as {@code mvn install} leaves them, in a repository of the tests' own. */
final class Installed {
  static final Path REPOSITORY = Path.of(System.getProperty("consumer.repository"));

  /** The repository of this build, which has everything else. */
  static final URI DOWNLOADS = Path.of(System.getProperty("own.repository")).toUri();

  private static final String VERSION = System.getProperty("sluice.version");

  private Installed() {}

  static Path jar(String artifact) {
    return REPOSITORY.resolve("dev/sluice/%1$s/%2$s/%1$s-%2$s.jar".formatted(artifact, VERSION));
  }

  /** Returns a search path of these entries and the runtime's jar. */
  static String withRuntime(Path... entries) {
    return Stream.concat(Stream.of(entries), Stream.of(jar("sluice-runtime")))
        .map(Path::toString)
        .collect(Collectors.joining(File.pathSeparator));
  }

  /** Returns the jar of a library that the tests depend on. */
  static Path jarOf(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }
}
