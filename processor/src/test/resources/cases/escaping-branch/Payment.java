import dev.sluice.*;

@Workflow(start = {"approve", "stock"})
class Payment {
  @Node(next = "pay")
  @Pause(response = String.class, expires = "48h", onExpiry = "reject")
  String approve() { return "?"; }

  @Node(next = "pay")
  void stock() {}

  @Node
  @Join
  void pay() {}

  @Node
  void reject() {}
}
