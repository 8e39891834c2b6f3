import dev.sluice.*;
import java.util.List;

@Workflow(start = {"web", "wiki", "sum"})
class BothSources {
  @Node(next = "done")
  String web() { return ""; }

  @Node(next = "done")
  String wiki() { return ""; }

  @Node(next = "done")
  void sum(@History({"web", "wiki"}) List<String> all) {}

  @Node
  @Join
  void done() {}
}
