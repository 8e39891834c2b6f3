import dev.sluice.*;

@Workflow(flow = "Arrow.flow")
class Arrow {
  void draft() {}

  void publish() {}
}
