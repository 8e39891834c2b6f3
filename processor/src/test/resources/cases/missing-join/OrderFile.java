import dev.sluice.*;

@Workflow(flow = "OrderFile.flow")
class OrderFile {
  void fraud() {}

  void stock() {}

  void ship() {}
}
