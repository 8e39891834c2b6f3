import dev.sluice.*;

@Workflow(start = "approve")
class Approval {
  @Node(next = "pay")
  @Pause(expires = "48h")
  String approve(String claim) { return "Refund " + claim + "?"; }

  @Node
  void pay(Boolean approved) {}
}
