package dev.sluice.processor;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.sluice.Workflow;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Timeout;

/** One run of javac with the processor, as strict as a user can make it. */
final class Build {
  private static final Pattern IN_FLOW_FILE = Pattern.compile("[^\\s:]+\\.flow:\\d+:\\d+: ");

  private final Compilation compilation;

  private Build(Compilation compilation) {
    this.compilation = compilation;
  }

  /** Compiles sources, with a folder on the class path for their .flow files. */
  static Build of(Path folder, List<JavaFileObject> sources, Processor... others) {
    return of(folder, List.of(), sources, others);
  }

  static Build of(
      Path folder, List<String> options, List<JavaFileObject> sources, Processor... others) {
    // Going on after an error shows what callers of a failed workflow would add to it.
    List<String> strict = new ArrayList<>(List.of("-Xlint:all", "--should-stop=ifError=FLOW"));
    strict.addAll(options);
    List<Processor> processors = new ArrayList<>(List.of(others));
    processors.add(new SluiceProcessor());
    return new Build(
        Compiler.javac()
            .withProcessors(processors)
            .withClasspath(classPath(folder))
            .withOptions(strict)
            .compile(sources));
  }

  static List<File> classPath(Path folder) {
    return List.of(
        folder.toFile(),
        jarOf(Workflow.class),
        jarOf(Timeout.class),
        jarOf(API.class),
        jarOf(Nullable.class));
  }

  static JavaFileObject source(String name, String text) {
    return JavaFileObjects.forSourceString(name, text);
  }

  private static File jarOf(Class<?> type) {
    URL location = type.getProtectionDomain().getCodeSource().getLocation();
    return new File(URI.create(location.toString()));
  }

  /** Returns the first line of each error and warning, after its file, line and column. */
  List<String> headlines() {
    return messages().stream().map(message -> message.lines().findFirst().orElseThrow()).toList();
  }

  /** Returns each error and warning in full, after its file, line and column. */
  List<String> messages() {
    return compilation.diagnostics().stream()
        // JUnit's annotations are nobody's to claim.
        .filter(
            diagnostic ->
                !diagnostic
                    .getMessage(Locale.ROOT)
                    .endsWith("annotations: /org.junit.jupiter.api.Timeout"))
        .map(Build::show)
        .toList();
  }

  String generatedSource(String name) throws IOException {
    return compilation.generatedSourceFile(name).orElseThrow().getCharContent(true).toString();
  }

  /** Writes the compiled classes into a folder, and returns a loader for them. */
  URLClassLoader save(Path folder) throws IOException {
    for (JavaFileObject file : compilation.generatedFiles()) {
      if (file.getKind() == JavaFileObject.Kind.CLASS) {
        Path copy = folder.resolve(file.toUri().getPath().replace("/CLASS_OUTPUT/", ""));
        Files.createDirectories(copy.getParent());
        try (InputStream in = file.openInputStream()) {
          Files.copy(in, copy);
        }
      }
    }
    return new URLClassLoader(new URL[] {folder.toUri().toURL()}, Build.class.getClassLoader());
  }

  private static String show(Diagnostic<? extends JavaFileObject> diagnostic) {
    String message = diagnostic.getMessage(Locale.ROOT);
    Matcher inFlowFile = IN_FLOW_FILE.matcher(message);
    if (diagnostic.getSource() == null || inFlowFile.lookingAt()) {
      return message;
    }
    return "%s:%d:%d: %s"
        .formatted(
            Path.of(diagnostic.getSource().getName()).getFileName(),
            diagnostic.getLineNumber(),
            diagnostic.getColumnNumber(),
            message);
  }
}
