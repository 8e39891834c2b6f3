import dev.sluice.*;

@Workflow(flow = "StrandedFile.flow")
class StrandedFile {
  void draft() {}

  void review() {}

  void publish() {}
}
