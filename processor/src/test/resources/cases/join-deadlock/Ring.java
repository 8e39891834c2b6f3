import dev.sluice.*;

@Workflow(start = {"left", "right"})
class Ring {
  @Node(next = "right")
  @Join
  @Loop(max = 2)
  void left() {}

  @Node(next = "left")
  @Join
  void right() {}
}
