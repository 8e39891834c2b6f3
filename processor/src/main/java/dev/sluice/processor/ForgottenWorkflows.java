package dev.sluice.processor;

import dev.sluice.Workflow;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.diagnostic.Diagnostic;
import dev.sluice.processor.diagnostic.Note;
import dev.sluice.processor.read.Annotations;
import dev.sluice.processor.source.CodePlace;
import dev.sluice.processor.source.Reporter;
import java.util.Collection;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Types;

/** Finds classes that have nodes but no {@link Workflow}, and for which nothing is generated. */
final class ForgottenWorkflows {
  private ForgottenWorkflows() {}

  /**
   * Reports them. One that can be extended gets only a note, since a workflow in another module may
   * inherit its nodes.
   */
  static void report(
      Collection<? extends Element> nodes,
      List<TypeElement> workflows,
      Types types,
      Reporter reporter) {
    List<TypeElement> candidates =
        nodes.stream()
            .map(Element::getEnclosingElement)
            .distinct()
            .map(TypeElement.class::cast)
            .filter(type -> Annotations.find(type, Workflow.class).isEmpty())
            .toList();
    for (TypeElement type : candidates) {
      String message =
          type.getSimpleName()
              + " has nodes but no @Workflow, so "
              + type.getSimpleName()
              + "Flow is not generated";
      String fix = "Add `@Workflow(start = \"someNode\")` to it";
      if (type.getModifiers().contains(Modifier.FINAL)) {
        reporter.report(
            type, List.of(Diagnostic.of(CodePlace.of(type), Code.BAD_VALUE, message, fix + ".")));
      } else if (!type.getModifiers().contains(Modifier.ABSTRACT)
          && workflows.stream()
              .noneMatch(
                  workflow -> types.isSubtype(workflow.asType(), types.erasure(type.asType())))) {
        reporter.note(
            type,
            new Note(
                CodePlace.of(type),
                message,
                fix + ", or make it abstract if it is only to be extended."));
      }
    }
  }
}
