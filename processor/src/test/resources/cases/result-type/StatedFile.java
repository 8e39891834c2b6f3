import dev.sluice.*;

@Workflow(flow = "StatedFile.flow")
class StatedFile {
  int count() { return 1; }
}
