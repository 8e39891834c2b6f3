import dev.sluice.*;

@Workflow(flow = "ApprovalFile.flow")
class ApprovalFile {
  String approve(String claim) { return "Refund " + claim + "?"; }

  void pay(Boolean approved) {}
}
