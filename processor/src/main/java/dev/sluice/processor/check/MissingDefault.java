package dev.sluice.processor.check;

import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.diagnostic.Words;
import dev.sluice.processor.model.NodeModel;
import dev.sluice.processor.model.RouterSpec;

/** Every router has a default route. */
final class MissingDefault {
  private MissingDefault() {}

  static void check(NodeModel node, Report report) {
    node.router()
        .filter(router -> !router.hasDefault())
        .ifPresent(router -> report(node, router, report));
  }

  private static void report(NodeModel node, RouterSpec router, Report report) {
    String unrouted =
        router.unrouted().isEmpty()
            ? "a label that no route lists"
            : Words.list(router.unrouted(), "or");
    String route = "@Route(when = Route.DEFAULT, to = %s)";
    report.error(
        router.place(),
        Code.MISSING_DEFAULT,
        "router '" + node.name() + "' has no default route",
        "A run would have nowhere to go on "
            + unrouted
            + (router.manyLabels() ? ", or on no labels at all." : ", or on null."),
        "Add "
            + report.code(route, "default -> someNode", "\"someNode\"")
            + ", or "
            + report.code("to = Route.FAIL", "default -> fail")
            + " to stop the run with an error.");
  }
}
