import dev.sluice.*;

@Workflow(start = "sort")
class Forgotten {
  @Node
  @Route(when = "true", to = "answer")
  @Route(when = Route.DEFAULT, to = "log")
  boolean sort() { return true; }

  @Node
  void log() {}

  @Node
  String answer() { return "yes"; }
}
