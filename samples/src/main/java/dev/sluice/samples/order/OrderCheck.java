package dev.sluice.samples.order;

import dev.sluice.CancelOthers;
import dev.sluice.History;
import dev.sluice.Input;
import dev.sluice.Join;
import dev.sluice.Node;
import dev.sluice.Pause;
import dev.sluice.Route;
import dev.sluice.Workflow;
import java.util.List;

@Workflow(start = {"fraud", "stock", "approve"})
final class OrderCheck {
  record Order(String item, int quantity, boolean stolenCard) {}

  record Check(boolean passed, String detail) {}

  private static final int IN_STOCK = 10;

  @Node(routeOn = "passed")
  @Route(when = "true", to = "ship")
  @Route(when = Route.DEFAULT, to = "refuse")
  Check fraud(Order order) {
    return new Check(!order.stolenCard(), order.stolenCard() ? "stolen card" : "card is good");
  }

  @Node(routeOn = "passed")
  @Route(when = "true", to = "ship")
  @Route(when = Route.DEFAULT, to = "refuse")
  Check stock(Order order) {
    return new Check(order.quantity() <= IN_STOCK, IN_STOCK + " in stock");
  }

  @Node(routeOn = "passed")
  @Pause(response = Check.class, expires = "24h")
  @Route(when = "true", to = "ship")
  @Route(when = Route.DEFAULT, to = "refuse")
  String approve(Order order) {
    return "Ship " + order.quantity() + " " + order.item() + "?";
  }

  @Node
  @Join
  String ship(@Input Order order, @History({"fraud", "stock", "approve"}) List<Check> checks) {
    return "shipped " + order.quantity() + " " + checks.stream().map(Check::detail).toList();
  }

  // Without @CancelOthers this would not compile: the other branches could still go on to ship.
  @Node
  @CancelOthers
  String refuse(Check failed) {
    return "refused: " + failed.detail();
  }
}
