package dev.sluice.processor.read;

import dev.sluice.dsl.FlowFile;
import dev.sluice.processor.binding.FlowResource;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.source.CodePlace;
import dev.sluice.processor.source.Findings;
import dev.sluice.processor.source.FlowSource;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.FileObject;
import javax.tools.StandardLocation;

/** Finds and parses the .flow file of a workflow. */
final class FlowLocator {
  private static final List<StandardLocation> LOCATIONS =
      List.of(
          StandardLocation.SOURCE_PATH,
          StandardLocation.CLASS_OUTPUT,
          StandardLocation.CLASS_PATH,
          StandardLocation.MODULE_PATH);

  /** Maven compiles against a copy of each resource; this leads from the copy to the original. */
  private static final Map<String, String> ORIGINALS =
      Map.of(
          "/target/classes/",
          "/src/main/resources/",
          "/target/test-classes/",
          "/src/test/resources/");

  private final Filer filer;
  private final Elements elements;
  private final Findings findings;

  FlowLocator(ProcessingEnvironment environment, Findings findings) {
    this.filer = environment.getFiler();
    this.elements = environment.getElementUtils();
    this.findings = findings;
  }

  /** Returns the file, or reports where it was looked for. */
  Optional<FlowSource> load(TypeElement workflow, Located<String> name) {
    String path = resourcePath(workflow, name.value());
    for (StandardLocation location : LOCATIONS) {
      try {
        FileObject file = filer.getResource(location, module(workflow, location), path);
        try (InputStream in = file.openInputStream()) {
          byte[] bytes = in.readNBytes(FlowFile.MAX_BYTES + 1);
          return Optional.of(
              new FlowSource(
                  new FlowResource(path, dev.sluice.spi.FlowFile.checksum(bytes)),
                  original(file.toUri(), location, path),
                  FlowFile.parse(bytes),
                  (CodePlace) name.place()));
        }
      } catch (IOException | RuntimeException notHere) {
        // Compilers differ in what they throw for a missing file, and for a location that is unset.
      }
    }
    findings.error(
        name.place(),
        Code.BAD_VALUE,
        "cannot find " + path,
        "It was looked for on the source path, in the class output, and on the class and module paths.",
        advice(name.value(), path));
    return Optional.empty();
  }

  private static String advice(String name, String path) {
    String file = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
    if (!file.contains(".")) {
      return "Give the file's whole name: `flow = \"" + name + ".flow\"`.";
    }
    if (name.contains("src/") || name.contains(":") || name.contains("\\")) {
      return "The name is relative to the class's package, not to the project: `flow = \""
          + file
          + "\"`.";
    }
    return "With Maven, save it as src/main/resources/"
        + path
        + ".\n"
        + "With Gradle, also set `compileJava.options.sourcepath = files(\"src/main/resources\")`.";
  }

  private String resourcePath(TypeElement workflow, String name) {
    String folder = elements.getPackageOf(workflow).getQualifiedName().toString().replace('.', '/');
    Deque<String> parts = new ArrayDeque<>();
    for (String part : (name.startsWith("/") ? name : folder + "/" + name).split("/", -1)) {
      if (part.equals("..") && !parts.isEmpty()) {
        parts.removeLast();
      } else if (!part.isEmpty() && !part.equals(".")) {
        parts.addLast(part);
      }
    }
    return String.join("/", parts);
  }

  private String module(TypeElement workflow, StandardLocation location) {
    ModuleElement module =
        location.isModuleOrientedLocation() ? elements.getModuleOf(workflow) : null;
    return module == null ? "" : module.getQualifiedName() + "/";
  }

  private static Optional<Path> original(URI found, StandardLocation location, String path) {
    if (!"file".equals(found.getScheme())) {
      return Optional.empty();
    }
    if (location == StandardLocation.SOURCE_PATH) {
      return Optional.of(Path.of(found));
    }
    String copy = found.toString();
    return ORIGINALS.entrySet().stream()
        .filter(folders -> found.getPath().endsWith(folders.getKey() + path))
        .map(
            folders -> {
              int at = copy.lastIndexOf(folders.getKey());
              return Path.of(URI.create(copy.substring(0, at) + folders.getValue())).resolve(path);
            })
        .filter(Files::exists)
        .findFirst();
  }
}
