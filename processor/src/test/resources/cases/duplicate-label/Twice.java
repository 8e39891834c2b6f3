import dev.sluice.*;

@Workflow(start = "sort")
class Twice {
  @Node
  @Route(when = "spam", to = Route.FAIL)
  @Route(when = {"ham", "spam"}, to = Route.END)
  @Route(when = Route.DEFAULT, to = Route.END)
  String sort() { return "spam"; }
}
