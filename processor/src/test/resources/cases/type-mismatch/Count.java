import dev.sluice.*;

@Workflow(start = "count")
class Count {
  @Node(next = "publish")
  int count(String text) { return text.length(); }

  @Node
  void publish(String text) {}
}
