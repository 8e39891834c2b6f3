import dev.sluice.*;

@Workflow(start = "assess")
class Triage {
  enum Risk { LOW, HIGH }

  record Assessment(Risk risk) {}

  @Node(routeOn = "risk")
  @Route(when = "LOW", to = "pay")
  Assessment assess(String claim) { return new Assessment(Risk.LOW); }

  @Node
  void pay() {}
}
