import dev.sluice.*;

@Workflow(start = {})
class NoStart {
  @Node(next = "b")
  void a() {}

  @Node
  void b() {}
}
