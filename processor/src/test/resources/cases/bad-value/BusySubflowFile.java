import dev.sluice.*;
import java.io.IOException;

@Workflow(flow = "BusySubflowFile.flow")
class BusySubflowFile {
  @Workflow(start = "work")
  static class Child {
    @Node
    void work() {}
  }

  Child child(String input) throws IOException { return new Child(); }
}
