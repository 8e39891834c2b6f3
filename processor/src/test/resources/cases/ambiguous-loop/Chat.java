import dev.sluice.*;

@Workflow(start = "listen")
class Chat {
  @Node(next = "model")
  @Loop(max = 20)
  void listen() {}

  @Node
  @Route(when = "true", to = "tools")
  @Route(when = Route.DEFAULT, to = "listen")
  boolean model() { return true; }

  @Node(next = "model")
  @Loop(max = 5)
  void tools() {}
}
