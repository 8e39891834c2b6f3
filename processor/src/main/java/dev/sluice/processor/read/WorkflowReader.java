package dev.sluice.processor.read;

import static java.util.Objects.requireNonNull;

import dev.sluice.Workflow;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.NodeModel;
import dev.sluice.processor.model.Place;
import dev.sluice.processor.model.Syntax;
import dev.sluice.processor.model.WorkflowModel;
import dev.sluice.processor.source.CodePlace;
import dev.sluice.processor.source.Findings;
import dev.sluice.processor.source.FlowSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/** Reads one workflow class, in whichever syntax it uses. */
public final class WorkflowReader {
  private final TypeElement type;
  private final ProcessingEnvironment environment;
  private final Findings findings;
  private final NamedTypes types = new NamedTypes();
  private final Methods methods;

  /** Prepares to read a class that has {@code @Workflow}. */
  public WorkflowReader(TypeElement type, ProcessingEnvironment environment, Findings findings) {
    this.type = type;
    this.environment = environment;
    this.findings = findings;
    this.methods = new Methods(type, environment.getElementUtils(), findings);
  }

  /** Returns the workflow, mistakes and all, unless it has no graph or too large a one. */
  public Optional<Reading> read() {
    return readEitherSyntax().filter(reading -> isWithinLimit(reading.model()));
  }

  private boolean isWithinLimit(WorkflowModel model) {
    int nodes = model.nodes().size();
    if (nodes > WorkflowModel.MAX_NODES) {
      findings.error(
          model.start().place(),
          Code.BAD_VALUE,
          "the workflow has " + nodes + " nodes, and the limit is " + WorkflowModel.MAX_NODES,
          "Move some of them into workflows of their own, and run those with "
              + model.syntax().code("@Subflow", "subflow")
              + ".");
    }
    return nodes <= WorkflowModel.MAX_NODES;
  }

  private Optional<Reading> readEitherSyntax() {
    Annotations annotations = new Annotations(types, findings);
    TypeScope scope = new TypeScope(type, environment, types, findings);
    Options workflow =
        annotations.options(type, Annotations.find(type, Workflow.class).orElseThrow());
    Optional<Located<String>> flow = workflow.one("flow");
    if (flow.isEmpty() && lacksAGraph(workflow)) {
      return Optional.empty();
    }
    if (flow.isEmpty()) {
      Stated stated = new AnnotationReader(annotations, scope, findings).read(workflow, methods);
      return Optional.of(reading(stated, Optional.empty()));
    }
    refuseAnnotations(workflow, flow.get().value());
    return new FlowLocator(environment, findings)
        .load(type, flow.get())
        .map(
            file ->
                reading(new FlowReader(file, methods, scope, findings).read(), Optional.of(file)));
  }

  /**
   * Reports a class that was meant to have a file, whose every method would otherwise be an error.
   */
  private boolean lacksAGraph(Options workflow) {
    Optional<String> start = workflow.one("start").map(Located::value);
    if (start.filter(node -> !node.endsWith(".flow")).isPresent()
        || methods.stream().anyMatch(method -> !method.annotations().isEmpty())) {
      return false;
    }
    findings.error(
        workflow.place(),
        Code.BAD_VALUE,
        "workflow " + type.getSimpleName() + " has neither a .flow file nor any node",
        "Name its file: `@Workflow(flow = \""
            + start.orElse(type.getSimpleName() + ".flow")
            + "\")`.",
        "Or put `@Node` on its methods, and name the first: `@Workflow(start = \"someNode\")`.");
    return true;
  }

  private Reading reading(Stated stated, Optional<FlowSource> file) {
    Syntax syntax = file.isPresent() ? Syntax.FLOW : Syntax.ANNOTATIONS;
    Set<String> others = new TreeSet<>(methods.names());
    for (NodeModel node : stated.nodes()) {
      others.remove(node.name());
      methods.named(node.name()).forEach(method -> refuseNamesakes(method, syntax));
    }
    WorkflowModel model =
        new WorkflowModel(
            type.getQualifiedName().toString(),
            syntax,
            stated.start(),
            stated.nodes(),
            List.copyOf(others),
            Optional.empty());
    return new Reading(model, stated.result(), types, methods, file);
  }

  private void refuseAnnotations(Options workflow, String file) {
    for (String option : List.of("start", "result")) {
      workflow
          .one(option)
          .ifPresent(value -> mixed(value.place(), "`" + option + "` is set", file));
    }
    methods.stream()
        .filter(method -> !method.annotations().isEmpty())
        .forEach(
            method -> {
              CodePlace place = method.firstAnnotation().orElseThrow();
              String annotation = Annotations.simpleName(requireNonNull(place.annotation()));
              mixed(place, "'" + method.name() + "' has @" + annotation, file);
            });
  }

  private void mixed(Place place, String what, String file) {
    findings.error(
        place,
        Code.MIXED_SOURCES,
        what + ", but the graph comes from " + file,
        "It would be ignored. Say it in the file: only parameters take annotations here.");
  }

  /** Catches the wrong import, such as JUnit's {@code @Timeout}. */
  private void refuseNamesakes(Method method, Syntax syntax) {
    List<AnnotationMirror> own = Annotations.ofSluice(method.element());
    for (AnnotationMirror mirror : method.element().getAnnotationMirrors()) {
      String name = Annotations.simpleName(mirror);
      if (AnnotationReader.isMethodAnnotation(name)
          && mirror.getAnnotationType().getKind() != TypeKind.ERROR
          && own.stream().noneMatch(sluice -> Annotations.simpleName(sluice).equals(name))) {
        findings.error(
            new CodePlace(method.element(), mirror, null),
            Code.BAD_VALUE,
            "@"
                + name
                + " on '"
                + method.name()
                + "' is "
                + Annotations.qualifiedName(mirror)
                + ", not Sluice's",
            "The workflow would ignore it.",
            syntax.choose(
                "Import dev.sluice." + name + " instead.",
                "Remove it, and say it in the .flow file."));
      }
    }
  }
}
