import dev.sluice.*;

@Workflow(flow = "EachPerTheOtherFile.flow")
class EachPerTheOtherFile {
  void ping() {}

  void pong() {}
}
