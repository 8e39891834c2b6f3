import dev.sluice.*;

@Workflow(start = "number")
class Overlaps {
  sealed interface Event {}

  sealed interface Problem extends Event {}

  record Crash() implements Problem {}

  @Node
  @Route(when = {"7", "07"}, to = "event")
  @Route(when = Route.DEFAULT, to = "event")
  @Route(when = Route.DEFAULT, to = Route.FAIL)
  int number() { return 7; }

  @Node
  @Route(when = "Problem", to = Route.FAIL)
  @Route(when = "Crash", to = Route.FAIL)
  @Route(when = Route.DEFAULT, to = Route.END)
  Event event() { return new Crash(); }
}
