import dev.sluice.*;

@Workflow(flow = "TypoFile.flow")
class TypoFile {
  String draft() { return "text"; }

  void publish(String text) {}
}
