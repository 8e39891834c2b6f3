import dev.sluice.*;

@Workflow(start = "draft")
class Typo {
  @Node(next = "publsh")
  String draft() { return "text"; }

  @Node
  void publish(String text) {}
}
