import dev.sluice.*;

@Workflow(start = "assess")
class MissingMembers {
  record Assessment(String risk) {}

  @Node(routeOn = "rsik")
  @Route(when = Route.DEFAULT, to = Route.END)
  @Retry(on = Exception.class, onlyIf = "isBusy")
  Assessment assess() { return new Assessment(""); }
}
