import dev.sluice.*;

@Workflow(flow = "FetchFile.flow")
class FetchFile {
  void fetch() {}
}
