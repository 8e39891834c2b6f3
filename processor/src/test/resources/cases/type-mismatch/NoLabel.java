import dev.sluice.*;

@Workflow(start = "score")
class NoLabel {
  @Node
  @Route(when = Route.DEFAULT, to = "silent")
  double score() { return 0.5; }

  @Node
  @Route(when = Route.DEFAULT, to = Route.END)
  void silent() {}
}
