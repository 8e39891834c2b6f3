import dev.sluice.*;

@Workflow(flow = "EndsFile.flow")
class EndsFile {
  interface Outcome {}

  record Paid() implements Outcome {}

  record Rejected() implements Outcome {}

  boolean sort() { return true; }

  Paid pay() { return new Paid(); }

  Rejected reject() { return new Rejected(); }
}
