import dev.sluice.*;

@Workflow(flow = "NotAnException.flow")
class NotAnException {
  void call() {}
}
