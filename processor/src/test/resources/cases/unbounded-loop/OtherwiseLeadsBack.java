import dev.sluice.*;

@Workflow(start = "attempt")
class OtherwiseLeadsBack {
  @Node(next = "attempt")
  @Loop(max = 3, otherwise = "rest")
  void attempt() {}

  @Node(next = "attempt")
  void rest() {}
}
