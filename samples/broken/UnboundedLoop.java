import dev.sluice.Node;
import dev.sluice.Route;
import dev.sluice.Workflow;

/** A critic that is never content would keep this going for ever. */
@Workflow(start = "write")
class UnboundedLoop {
  @Node(next = "criticise")
  String write() {
    return "draft";
  }

  @Node
  @Route(when = "true", to = Route.END)
  @Route(when = Route.DEFAULT, to = "write")
  boolean criticise(String draft) {
    return draft.length() > 100;
  }
}
