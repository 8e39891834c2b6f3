import dev.sluice.*;

@Workflow(start = {"web", "wiki"})
class Search {
  @Node
  String web() { return "a"; }

  @Node
  String wiki() { return "b"; }
}
