import dev.sluice.*;

@Workflow(flow = "KeywordsFile.flow")
class KeywordsFile {
  void start() {}

  String retry() { return ""; }

  void notify(String text) {}

  static void проверка() {}

  void end() {}
}
