import dev.sluice.*;

@Workflow(flow = "JoinByArrivalFile.flow")
class JoinByArrivalFile {
  String a() { return "a"; }

  String b() { return "b"; }

  void merge(String whichever) {}
}
