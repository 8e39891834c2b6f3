import dev.sluice.*;

@Workflow(flow = "NoImport.flow")
class NoImport {
  void fetch() {}
}
