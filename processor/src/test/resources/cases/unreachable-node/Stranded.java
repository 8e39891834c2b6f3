import dev.sluice.*;

@Workflow(start = "draft")
class Stranded {
  @Node
  void draft() {}

  @Node(next = "publish")
  void review() {}

  @Node
  void publish() {}
}
