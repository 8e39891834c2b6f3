import dev.sluice.*;

@Workflow(start = "first")
class NotANode {
  @Node(next = "forgotten")
  String first() { return ""; }

  @Timeout("1s")
  String forgotten(String text) { return text; }

  void helper(@Input String text) {}
}
