import dev.sluice.*;

@Workflow(start = "inner")
class Recursive {
  @Workflow(start = "outer")
  static class Inner {
    @Node
    @Subflow
    Recursive outer() { return new Recursive(); }
  }

  @Node
  @Subflow
  Inner inner() { return new Inner(); }
}
