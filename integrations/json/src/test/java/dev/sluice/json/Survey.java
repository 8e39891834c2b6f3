package dev.sluice.json;

import dev.sluice.Node;
import dev.sluice.Pause;
import dev.sluice.Route;
import dev.sluice.Workflow;
import dev.sluice.json.Replies.Bags;
import dev.sluice.json.Replies.Expr;
import dev.sluice.json.Replies.Generic;
import dev.sluice.json.Replies.Numbers;
import dev.sluice.json.Replies.Order;
import dev.sluice.json.Replies.Ranges;
import dev.sluice.json.Replies.Texts;
import dev.sluice.json.Replies.Tree;

/** Pauses at the node that its input names, and returns the reply. */
@Workflow(start = "pick", result = Object.class)
final class Survey {
  @Node
  @Route(when = "order", to = "order")
  @Route(when = "numbers", to = "numbers")
  @Route(when = "texts", to = "texts")
  @Route(when = "bags", to = "bags")
  @Route(when = "tree", to = "tree")
  @Route(when = "expr", to = "expr")
  @Route(when = "generic", to = "generic")
  @Route(when = "ranges", to = "ranges")
  @Route(when = Route.DEFAULT, to = Route.FAIL)
  String pick(String node) {
    return node;
  }

  @Node
  @Pause(response = Order.class)
  String order() {
    return "?";
  }

  @Node
  @Pause(response = Numbers.class)
  String numbers() {
    return "?";
  }

  @Node
  @Pause(response = Texts.class)
  String texts() {
    return "?";
  }

  @Node
  @Pause(response = Bags.class)
  String bags() {
    return "?";
  }

  @Node
  @Pause(response = Tree.class)
  String tree() {
    return "?";
  }

  @Node
  @Pause(response = Expr.class)
  String expr() {
    return "?";
  }

  @Node
  @Pause(response = Generic.class)
  String generic() {
    return "?";
  }

  @Node
  @Pause(response = Ranges.class)
  String ranges() {
    return "?";
  }
}
