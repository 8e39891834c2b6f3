import dev.sluice.*;

@Workflow(start = {"fraud", "stock"})
class Order {
  @Node(next = "ship")
  void fraud() {}

  @Node(next = "ship")
  void stock() {}

  @Node
  void ship() {}
}
