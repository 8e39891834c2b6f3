import dev.sluice.*;

@Workflow(flow = "EveryConstantFile.flow")
class EveryConstantFile {
  boolean judge() { return true; }
}
