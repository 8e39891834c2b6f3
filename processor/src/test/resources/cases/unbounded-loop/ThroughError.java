import dev.sluice.*;

@Workflow(start = "call")
class ThroughError {
  @Node
  @OnError(to = "repair")
  void call() {}

  @Node(next = "call")
  void repair() {}
}
