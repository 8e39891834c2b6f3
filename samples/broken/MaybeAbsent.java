import dev.sluice.From;
import dev.sluice.Node;
import dev.sluice.Route;
import dev.sluice.Workflow;

/** The last node reads one that a run can skip. */
@Workflow(start = "isMember")
class MaybeAbsent {
  @Node
  @Route(when = "true", to = "discount")
  @Route(when = Route.DEFAULT, to = "total")
  boolean isMember(String customer) {
    return customer.startsWith("M");
  }

  @Node(next = "total")
  int discount() {
    return 10;
  }

  @Node
  int total(@From("discount") int discount) {
    return 100 - discount;
  }
}
