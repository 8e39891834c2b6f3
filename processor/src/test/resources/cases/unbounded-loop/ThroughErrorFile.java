import dev.sluice.*;

@Workflow(flow = "ThroughErrorFile.flow")
class ThroughErrorFile {
  void call() {}

  void repair() {}
}
