import dev.sluice.*;

@Workflow(flow = "Repeats.flow")
class Repeats {
  void a() {}

  void b() {}

  void c() {}
}
