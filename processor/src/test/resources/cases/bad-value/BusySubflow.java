import dev.sluice.*;
import java.io.IOException;

@Workflow(start = "child")
class BusySubflow {
  @Workflow(start = "work")
  static class Child {
    @Node
    void work() {}
  }

  @Node
  @Subflow
  Child child(String input) throws IOException { return new Child(); }
}
