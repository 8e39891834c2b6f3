import dev.sluice.*;

@Workflow(start = "judge")
class EveryConstant {
  @Node
  @Route(when = "true", to = Route.END)
  @Route(when = "false", to = Route.FAIL)
  boolean judge() { return true; }
}
