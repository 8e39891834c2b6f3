import dev.sluice.*;

@Workflow(start = "sort")
class Ends {
  interface Outcome {}

  record Paid() implements Outcome {}

  record Rejected() implements Outcome {}

  @Node
  @Route(when = "true", to = "pay")
  @Route(when = Route.DEFAULT, to = "reject")
  boolean sort() { return true; }

  @Node
  Paid pay() { return new Paid(); }

  @Node
  Rejected reject() { return new Rejected(); }
}
