import dev.sluice.*;

@Workflow(flow = "ForgottenFile.flow")
class ForgottenFile {
  boolean sort() { return true; }

  void log() {}

  String answer() { return "yes"; }
}
