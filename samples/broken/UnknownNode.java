import dev.sluice.Node;
import dev.sluice.Workflow;

/** A name is misspelt. */
@Workflow(start = "draft")
class UnknownNode {
  @Node(next = "pubilsh")
  String draft(String topic) {
    return "All about " + topic;
  }

  @Node
  void publish(String text) {}
}
