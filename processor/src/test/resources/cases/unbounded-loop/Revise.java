import dev.sluice.*;

@Workflow(start = "write")
class Revise {
  @Node(next = "review")
  void write() {}

  @Node
  @Route(when = "true", to = Route.END)
  @Route(when = Route.DEFAULT, to = "write")
  boolean review() { return true; }
}
