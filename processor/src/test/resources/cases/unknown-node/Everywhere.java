import dev.sluice.*;

@Workflow(start = "ask")
class Everywhere {
  @Node
  @Route(when = "again", to = "ask")
  @Route(when = Route.DEFAULT, to = "finish")
  @Pause(response = String.class, expires = "1h", onExpiry = "giveUp")
  @Loop(max = 3, otherwise = "escalate")
  @OnError(to = "recover")
  String ask() { return "?"; }

  @Node
  void finish(@From("aks") String answer) {}
}
