import dev.sluice.*;

@Workflow(flow = "RecursiveFile.flow")
class RecursiveFile {
  @Workflow(start = "outer")
  static class Inner {
    @Node
    @Subflow
    RecursiveFile outer() { return new RecursiveFile(); }
  }

  Inner inner() { return new Inner(); }
}
