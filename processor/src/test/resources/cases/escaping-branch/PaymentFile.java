import dev.sluice.*;

@Workflow(flow = "PaymentFile.flow")
class PaymentFile {
  String approve() { return "?"; }

  void stock() {}

  void pay() {}

  void reject() {}
}
