import dev.sluice.*;

@Workflow(flow = "CountFile.flow")
class CountFile {
  int count(String text) { return text.length(); }

  void publish(String text) {}
}
