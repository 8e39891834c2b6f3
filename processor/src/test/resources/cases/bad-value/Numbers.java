import dev.sluice.*;

@Workflow(flow = "Numbers.flow")
class Numbers {
  void poll() {}
}
