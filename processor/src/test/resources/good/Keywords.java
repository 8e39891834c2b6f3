import dev.sluice.*;

@Workflow(start = "start")
class Keywords {
  @Node(next = "retry")
  void start() {}

  @Node(next = "notify")
  @Retry(on = Exception.class)
  String retry() { return ""; }

  @Node(next = "проверка")
  void notify(String text) {}

  @Node(next = "end")
  static void проверка() {}

  @Node
  void end() {}
}
