import dev.sluice.*;

@Workflow(flow = "OtherwiseLeadsBackFile.flow")
class OtherwiseLeadsBackFile {
  void attempt() {}

  void rest() {}
}
