import dev.sluice.*;

@Workflow(flow = "RingFile.flow")
class RingFile {
  void left() {}

  void right() {}
}
