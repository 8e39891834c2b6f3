package dev.sluice.processor.read;

import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.source.Findings;
import java.util.Set;
import javax.lang.model.element.TypeElement;

/**
 * Finds methods that were written as nodes, to judge by their parameters, but that a file omits.
 */
public final class UnusedMethods {
  /** Putting one of these right may well name the method. */
  private static final Set<Code> LOST_EDGES =
      Set.of(Code.UNKNOWN_NODE, Code.MISSING_DEFAULT, Code.MISSING_RESULT);

  private UnusedMethods() {}

  /** Reports them. Inherited ones are left alone, since a parent may serve several files. */
  public static void report(TypeElement workflow, Reading reading, Findings findings) {
    if (reading.file().isEmpty()
        || reading.model().start().targets().isEmpty()
        || findings.has(LOST_EDGES)) {
      return;
    }
    for (String name : reading.model().otherMethods()) {
      String message =
          "'%s' has a node's parameters, but %s does not name it"
              .formatted(name, reading.file().get().name());
      reading.methods().named(name).stream()
          .filter(method -> workflow.equals(method.element().getEnclosingElement()))
          .filter(method -> method.annotations().isEmpty())
          .flatMap(method -> method.firstAnnotation().stream())
          .forEach(
              place ->
                  findings.error(
                      place,
                      Code.UNREACHABLE_NODE,
                      message,
                      "It would never run. Add an edge to it, or remove the annotation."));
    }
  }
}
