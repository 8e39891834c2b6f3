import dev.sluice.*;

@Workflow(flow = "Subject.flow")
class Subject {
  String generate() { return "again"; }
}
