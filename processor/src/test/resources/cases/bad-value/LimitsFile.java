import dev.sluice.*;

@Workflow(flow = "LimitsFile.flow")
class LimitsFile {
  void fetch() {}
}
