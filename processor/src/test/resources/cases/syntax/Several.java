import dev.sluice.*;

@Workflow(flow = "Several.flow")
class Several {
  String sort(String mail) { return mail; }

  String file(String label) { return label; }

  static String use(SeveralFlow flow) { return flow.call("mail"); }
}
