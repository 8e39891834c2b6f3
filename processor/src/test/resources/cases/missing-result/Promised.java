import dev.sluice.*;

@Workflow(start = "log", result = String.class)
class Promised {
  @Node
  void log() {}
}
