import dev.sluice.*;

@Workflow(start = "sort")
class InRepeatedRoute {
  @Node
  @Route(when = "spam", to = "discrad")
  @Route(when = Route.DEFAULT, to = Route.END)
  String sort() { return "spam"; }

  @Node
  void discard() {}
}
