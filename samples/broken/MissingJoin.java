import dev.sluice.Node;
import dev.sluice.Workflow;

/** Two branches meet at a plain node, which would ship twice. */
@Workflow(start = {"fraud", "stock"})
class MissingJoin {
  @Node(next = "ship")
  void fraud() {}

  @Node(next = "ship")
  void stock() {}

  @Node
  void ship() {}
}
