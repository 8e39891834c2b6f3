import dev.sluice.*;

@Workflow(flow = "OverlapsFile.flow")
class OverlapsFile {
  sealed interface Event {}

  sealed interface Problem extends Event {}

  record Crash() implements Problem {}

  int number() { return 7; }

  Event event() { return new Crash(); }
}
