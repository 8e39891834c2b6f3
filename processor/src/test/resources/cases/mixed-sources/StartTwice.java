import dev.sluice.*;

@Workflow(flow = "StartTwice.flow", start = "fetch")
class StartTwice {
  void fetch() {}
}
