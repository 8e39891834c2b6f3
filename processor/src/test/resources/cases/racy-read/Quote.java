import dev.sluice.*;

@Workflow(start = {"price", "tax"})
class Quote {
  @Node(next = "total")
  int price() { return 1; }

  @Node(next = "total")
  void tax(@From("price") int price) {}

  @Node
  @Join
  void total() {}
}
