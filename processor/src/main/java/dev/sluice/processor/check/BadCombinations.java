package dev.sluice.processor.check;

import dev.sluice.graph.Graph;
import dev.sluice.graph.GraphNode.Trait;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.model.EachSpec;
import dev.sluice.processor.model.Link;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.LoopSpec;
import dev.sluice.processor.model.NodeModel;
import dev.sluice.processor.model.PauseSpec;
import dev.sluice.processor.model.Place;
import dev.sluice.processor.model.RetrySpec;
import java.util.Optional;

/** What is said about a node does not contradict itself. */
final class BadCombinations {
  private final NodeModel node;
  private final Report report;

  private BadCombinations(NodeModel node, Report report) {
    this.node = node;
    this.report = report;
  }

  static void check(NodeModel node, Report report) {
    BadCombinations check = new BadCombinations(node, report);
    check.edges();
    if (node.is(Trait.JOIN)) {
      check.join();
    }
    if (node.is(Trait.AT_MOST_ONCE)) {
      check.atMostOnce();
    }
    if (node.subflow().isPresent()) {
      check.subflow();
    }
  }

  private void edges() {
    refuse(
        node.next().filter(next -> node.router().isPresent()).map(Link::place),
        "has both a next node and routes",
        "A run could not tell which to follow.",
        "Keep the routes, and make that node the target of "
            + report.code("@Route(when = Route.DEFAULT)", "default")
            + ".");
    refuse(
        node.pause()
            .filter(pause -> pause.expires().isEmpty())
            .flatMap(PauseSpec::onExpiry)
            .map(Located::place),
        "has a target for an expiry, but never expires",
        "The pause would stay open for ever, and that target would never run.",
        "Add a limit such as "
            + report.code("expires = \"48h\"", "expires 48h")
            + ". The node that follows a reply is "
            + report.code("@Node(next = \"someNode\")", "%s -> someNode", node.name())
            + ".");
    refuse(
        node.loop()
            .flatMap(LoopSpec::perNode)
            .filter(per -> per.value().equals(node.name()))
            .map(Located::place),
        "counts its loop per itself",
        "Every round would start the count afresh, so the bound would never be reached.",
        "Name a node of the loop around it, or write "
            + report.code("per = Loop.RUN", "per run")
            + ".");
  }

  private void join() {
    refuse(
        Optional.ofNullable(node.traits().get(Trait.CANCELS_OTHERS)),
        "is a join, and cannot cancel the other branches",
        "It would have to wait for them and cancel them at once.",
        "Keep "
            + report.code("@Join", "join %s", node.name())
            + " to wait for all, or "
            + report.code("@CancelOthers", "cancelOthers %s", node.name())
            + " to go on with the first.");
    refuse(
        node.each().map(EachSpec::place),
        "is a join, and has no list to map over",
        "No value arrives at a join: it reads its branches with `@From` or `@History`.",
        "Let the join return the list, and move "
            + report.code("@Each", "each")
            + " to the node after it.");
  }

  private void atMostOnce() {
    refuse(
        node.retry().map(RetrySpec::place),
        "runs at most once, and cannot be retried",
        "A retry would repeat a call that may already have had its effect.",
        "Remove "
            + report.code("@Retry", "retry %s", node.name())
            + ", or remove "
            + report.code("@AtMostOnce", "atMostOnce %s", node.name())
            + " and pass `idempotencyKey()` on.");
  }

  private void subflow() {
    refuse(
        node.pause().map(PauseSpec::place),
        "is a subflow, and cannot be a pause too",
        "Its method returns the child, so there would be no question to ask.",
        "Pause in a node of the child, or in a node after this one.");
    refuse(
        node.timeout()
            .filter(timeout -> node.child().filter(Graph::canPause).isPresent())
            .map(Located::place),
        "runs a child that can pause, and cannot have a timeout",
        "The time would run out while a question was still open.",
        "Put "
            + report.code("@Timeout", "timeout")
            + " on the child's nodes, and `expires` on its pauses.");
    refuse(
        Optional.ofNullable(node.traits().get(Trait.AT_MOST_ONCE)),
        "is a subflow, and cannot be marked to run at most once",
        "After a crash the child goes on where it was, and may call its current node again.",
        "Put " + report.code("@AtMostOnce", "atMostOnce") + " on the child's nodes that need it.");
  }

  private void refuse(Optional<Place> fault, String message, String... hint) {
    fault.ifPresent(
        place ->
            report.error(place, Code.BAD_VALUE, "node '" + node.name() + "' " + message, hint));
  }
}
