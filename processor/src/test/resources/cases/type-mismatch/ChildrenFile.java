import dev.sluice.*;

@Workflow(flow = "ChildrenFile.flow")
class ChildrenFile {
  @Workflow(start = "shout")
  static class Child {
    @Node
    String shout(String text) { return text; }
  }

  int count() { return 1; }

  Child child() { return new Child(); }

  String plain() { return ""; }
}
