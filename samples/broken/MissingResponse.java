import dev.sluice.Node;
import dev.sluice.Pause;
import dev.sluice.Workflow;

/** Any reply at all would be accepted. */
@Workflow(start = "approve")
class MissingResponse {
  @Node(next = "pay")
  @Pause
  String approve(int amount) {
    return "Refund " + amount + "?";
  }

  @Node
  void pay() {}
}
