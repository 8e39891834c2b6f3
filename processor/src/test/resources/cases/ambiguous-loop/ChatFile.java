import dev.sluice.*;

@Workflow(flow = "ChatFile.flow")
class ChatFile {
  void listen() {}

  boolean model() { return true; }

  void tools() {}
}
