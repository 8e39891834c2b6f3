import dev.sluice.*;

@Workflow(start = "sort")
class Skipped {
  @Node
  @Route(when = "true", to = "review")
  @Route(when = Route.DEFAULT, to = "publish")
  boolean sort() { return true; }

  @Node(next = "publish")
  String review() { return "notes"; }

  @Node
  void publish(@From("review") String notes) {}
}
