package dev.sluice.processor.read;

import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.source.Findings;
import javax.lang.model.element.TypeElement;

/**
 * Finds methods that were written as nodes, to judge by their parameters, but that a file omits.
 */
public final class UnusedMethods {
  private UnusedMethods() {}

  /** Reports them. Inherited ones are left alone, since a parent may serve several files. */
  public static void report(TypeElement workflow, Reading reading, Findings findings) {
    reading
        .file()
        .ifPresent(
            file ->
                reading.model().otherMethods().stream()
                    .flatMap(name -> reading.methods().named(name).stream())
                    .filter(method -> workflow.equals(method.element().getEnclosingElement()))
                    .forEach(
                        method ->
                            method
                                .firstAnnotation()
                                .ifPresent(
                                    place ->
                                        findings.error(
                                            place,
                                            Code.UNREACHABLE_NODE,
                                            "'"
                                                + method.name()
                                                + "' has a node's parameters, but "
                                                + file.name()
                                                + " does not name it",
                                            "It would never run. Add an edge to it, or remove the annotation."))));
  }
}
