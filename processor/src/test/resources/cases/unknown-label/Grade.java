import dev.sluice.*;

@Workflow(start = "assess")
class Grade {
  enum Risk { LOW, HIGH }

  @Node
  @Route(when = "LOWW", to = Route.END)
  @Route(when = Route.DEFAULT, to = Route.FAIL)
  Risk assess() { return Risk.LOW; }
}
