import dev.sluice.*;

@Workflow(flow = "NoStartFile.flow")
class NoStartFile {
  void a() {}

  void b() {}
}
