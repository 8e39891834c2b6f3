package dev.sluice.console;

import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.Route;
import dev.sluice.Workflow;

/** Takes as many steps as its input says. */
@Workflow(start = "tick")
class Countdown {
  record Left(int steps, boolean done) {}

  @Node(routeOn = "done")
  @Loop(max = 100_000)
  @Route(when = "true", to = Route.END)
  @Route(when = Route.DEFAULT, to = "tick")
  Left tick(Left left) {
    return new Left(left.steps() - 1, left.steps() == 1);
  }
}
