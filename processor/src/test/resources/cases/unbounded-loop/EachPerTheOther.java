import dev.sluice.*;

@Workflow(start = "ping")
class EachPerTheOther {
  @Node(next = "pong")
  @Loop(max = 3, per = "pong")
  void ping() {}

  @Node(next = "ping")
  @Loop(max = 3, per = "ping")
  void pong() {}
}
