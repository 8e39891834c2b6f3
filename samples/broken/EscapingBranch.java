import dev.sluice.Join;
import dev.sluice.Node;
import dev.sluice.Pause;
import dev.sluice.Workflow;

/** One branch rejects the order, and the other would still go on to pay. */
@Workflow(start = {"approve", "reserve"})
class EscapingBranch {
  @Node(next = "pay")
  @Pause(response = Boolean.class, expires = "1h", onExpiry = "reject")
  String approve() {
    return "Go ahead?";
  }

  @Node(next = "pay")
  void reserve() {}

  @Node
  @Join
  void pay() {}

  @Node
  void reject() {}
}
