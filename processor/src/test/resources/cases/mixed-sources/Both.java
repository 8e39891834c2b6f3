import dev.sluice.*;

@Workflow(flow = "Both.flow")
class Both {
  @Timeout("3s")
  void fetch() {}
}
