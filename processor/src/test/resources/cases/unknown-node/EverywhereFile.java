import dev.sluice.*;

@Workflow(flow = "EverywhereFile.flow")
class EverywhereFile {
  String ask() { return "?"; }

  void finish(@From("aks") String answer) {}
}
