import dev.sluice.*;

@Workflow(start = "count")
class Children {
  @Workflow(start = "shout")
  static class Child {
    @Node
    String shout(String text) { return text; }
  }

  @Node(next = "child")
  int count() { return 1; }

  @Node(next = "plain")
  @Subflow
  Child child() { return new Child(); }

  @Node
  @Subflow
  String plain() { return ""; }
}
