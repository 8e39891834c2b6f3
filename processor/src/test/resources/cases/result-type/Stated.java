import dev.sluice.*;

@Workflow(start = "count", result = String.class)
class Stated {
  @Node
  int count() { return 1; }
}
