import dev.sluice.*;

@Workflow(flow = "SkippedFile.flow")
class SkippedFile {
  boolean sort() { return true; }

  String review() { return "notes"; }

  void publish(@From("review") String notes) {}
}
