import dev.sluice.*;

@Workflow(flow = "PromisedFile.flow")
class PromisedFile {
  void log() {}
}
