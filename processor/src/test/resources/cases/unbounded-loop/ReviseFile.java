import dev.sluice.*;

@Workflow(flow = "ReviseFile.flow")
class ReviseFile {
  void write() {}

  boolean review() { return true; }
}
