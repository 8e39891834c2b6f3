package dev.sluice.processor.check;

import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.model.NodeModel;

/** A retry has something to retry: named exceptions, or the node's timeout. */
final class MissingRetryTypes {
  private MissingRetryTypes() {}

  static void check(NodeModel node, Report report) {
    node.retry()
        .filter(
            retry ->
                retry.on().isEmpty() && (node.timeout().isEmpty() || !retry.timeouts().value()))
        .ifPresent(
            retry ->
                report.error(
                    retry.place(),
                    Code.MISSING_RETRY_TYPES,
                    "the retry of '" + node.name() + "' names no exception",
                    "Nothing would ever be retried, since "
                        + (node.timeout().isEmpty()
                            ? "the node has no timeout either."
                            : "it leaves out timeouts too."),
                    "Name the failures that are worth another attempt, as in "
                        + report.code(
                            "@Retry(on = IOException.class)",
                            "retry %s on IOException",
                            node.name())
                        + "."));
  }
}
