import dev.sluice.Node;
import dev.sluice.Workflow;

/** One node gives text, and the next takes a number. */
@Workflow(start = "quote")
class TypeMismatch {
  @Node(next = "charge")
  String quote(int items) {
    return "$" + items * 5;
  }

  @Node
  void charge(int dollars) {}
}
