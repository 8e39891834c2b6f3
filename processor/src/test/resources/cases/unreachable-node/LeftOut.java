import dev.sluice.*;

@Workflow(flow = "LeftOut.flow")
class LeftOut {
  void draft() {}

  void publish(@Input String text) {}
}
