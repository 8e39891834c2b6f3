import dev.sluice.*;

@Workflow(start = {"a", "b"})
class JoinByArrival {
  @Node(next = "merge")
  String a() { return "a"; }

  @Node(next = "merge")
  String b() { return "b"; }

  @Node
  @Join
  void merge(String whichever) {}
}
