package dev.sluice.processor.read;

import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.source.Findings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/**
 * Resolves the type names in a .flow file: through its imports, the class's nested types, its
 * package, its on-demand imports and {@code java.lang}.
 */
final class TypeScope {
  /** Where to look for the type behind a forgotten import. */
  private static final List<String> LIKELY_PACKAGES =
      List.of(
          "dev.sluice",
          "java.io",
          "java.math",
          "java.net",
          "java.net.http",
          "java.sql",
          "java.time",
          "java.util",
          "java.util.concurrent");

  private static final int MAX_DIMENSIONS = 255;

  /** The compiler recurses over the parts of a name. */
  private static final int LONGEST_NAME = 1000;

  /**
   * Each is searched for every name, and the compiler is slow to find that a type does not exist.
   */
  private static final int MAX_ON_DEMAND = 50;

  private final TypeElement workflow;
  private final Elements elements;
  private final Types types;
  private final NamedTypes named;
  private final Findings findings;
  private final Map<String, String> imports = new HashMap<>();
  private final Set<String> onDemand = new LinkedHashSet<>();
  private final Map<String, Optional<TypeElement>> lookedUp = new HashMap<>();

  TypeScope(
      TypeElement workflow,
      ProcessingEnvironment environment,
      NamedTypes named,
      Findings findings) {
    this.workflow = workflow;
    this.elements = environment.getElementUtils();
    this.types = environment.getTypeUtils();
    this.named = named;
    this.findings = findings;
  }

  void importAll(Located<String> container) {
    if (onDemand.size() < MAX_ON_DEMAND) {
      onDemand.add(container.value());
    } else {
      findings.error(
          container.place(),
          Code.SYNTAX,
          "a file may have " + MAX_ON_DEMAND + " imports that end in `*`",
          "Import the types by name.");
    }
  }

  void importType(Located<String> name) {
    String simple = name.value().substring(name.value().lastIndexOf('.') + 1);
    String earlier = imports.putIfAbsent(simple, name.value());
    if (earlier != null && !earlier.equals(name.value())) {
      findings.error(
          name.place(),
          Code.BAD_VALUE,
          "two imports are called " + simple,
          "Remove one, and write that type's name in full where it is used.");
    } else if (!findings.isFull() && lookUp(name.value()).isEmpty()) {
      unknown(name, simple, "Check the name, and that it is on the class path.");
    }
  }

  /**
   * Returns the qualified name of a type, or reports that there is none and returns it as it is.
   */
  Located<String> resolve(Located<String> name) {
    if (findings.isFull()) {
      return name;
    }
    int brackets = name.value().indexOf('[');
    String base = brackets < 0 ? name.value() : name.value().substring(0, brackets);
    Optional<TypeMirror> found =
        primitive(base).or(() -> find(base).map(type -> types.erasure(type.asType())));
    if (found.isEmpty()) {
      // A bad import has had its error.
      if (!imports.containsKey(base)) {
        List<String> nearby =
            ElementFilter.typesIn(workflow.getEnclosedElements()).stream()
                .map(type -> type.getSimpleName().toString())
                .toList();
        unknown(
            name,
            base,
            base.endsWith(".class")
                ? "Leave out `.class`."
                : findings.didYouMean(
                    base,
                    nearby,
                    "Import it at the top of the file: the class's imports do not apply here."));
      }
      return name;
    }
    TypeMirror type = found.get();
    int dimensions = (name.value().length() - base.length()) / 2;
    if (dimensions > MAX_DIMENSIONS) {
      findings.error(
          name.place(),
          Code.BAD_VALUE,
          "this array has too many dimensions",
          "Java allows " + MAX_DIMENSIONS + ".");
      return name;
    }
    for (int i = 0; i < dimensions; i++) {
      type = types.getArrayType(type);
    }
    return named.name(type, name.place());
  }

  /** Gives an error edge that lists no exception its default. */
  Options orAnyException(Options handler) {
    Map<String, List<Located<String>>> values = new HashMap<>(handler.values());
    values.computeIfAbsent(
        "on",
        key ->
            List.of(
                named.name(
                    lookUp(Exception.class.getName()).orElseThrow().asType(), handler.place())));
    return new Options(handler.place(), values);
  }

  private Optional<TypeElement> find(String name) {
    String first = name.substring(0, (name + ".").indexOf('.'));
    String imported = imports.get(first);
    if (imported != null) {
      return lookUp(imported + name.substring(first.length()));
    }
    List<String> containers = new ArrayList<>();
    for (Element outer = workflow;
        outer instanceof TypeElement type;
        outer = outer.getEnclosingElement()) {
      Methods.ancestry(type, findings)
          .forEach(holder -> containers.add(holder.getQualifiedName().toString()));
    }
    containers.add(elements.getPackageOf(workflow).getQualifiedName().toString());
    containers.addAll(onDemand);
    containers.addAll(List.of("java.lang", ""));
    return containers.stream()
        .flatMap(container -> lookUp(container.isEmpty() ? name : container + "." + name).stream())
        .findFirst();
  }

  private Optional<TypeMirror> primitive(String name) {
    return Arrays.stream(TypeKind.values())
        .filter(kind -> kind.isPrimitive() && kind.name().toLowerCase(Locale.ROOT).equals(name))
        .findFirst()
        .map(types::getPrimitiveType);
  }

  private Optional<String> likelyImport(String simple) {
    return LIKELY_PACKAGES.stream()
        .flatMap(likely -> lookUp(likely + "." + simple).stream())
        .findFirst()
        .map(type -> "Write `import " + type.getQualifiedName() + "` at the top of the file.");
  }

  private Optional<TypeElement> lookUp(String qualifiedName) {
    return lookedUp.computeIfAbsent(
        qualifiedName,
        name ->
            Optional.ofNullable(name.length() > LONGEST_NAME ? null : elements.getTypeElement(name))
                .filter(type -> type.asType().getKind() != TypeKind.ERROR));
  }

  private void unknown(Located<String> name, String simple, String hint) {
    Optional<String> forgotten = likelyImport(simple);
    if (forgotten.isEmpty()) {
      findings.mayChange();
    }
    findings.error(
        name.place(), Code.BAD_VALUE, "there is no type " + name.value(), forgotten.orElse(hint));
  }
}
