import dev.sluice.*;
import java.time.Duration;

@Workflow(flow = "DurationsFile.flow")
class DurationsFile {
  String ask() { return "?"; }
}
