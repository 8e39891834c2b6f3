import dev.sluice.*;

@Workflow(flow = "SearchFile.flow")
class SearchFile {
  String web() { return "a"; }

  String wiki() { return "b"; }
}
