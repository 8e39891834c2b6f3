import dev.sluice.*;
import java.time.Duration;

@Workflow(start = "ask")
class Durations {
  @Node
  @Delay("5")
  @Timeout("-1s")
  @Retry(delay = "soon", maxDelay = "999999999999999999d", jitter = 2)
  @Pause(response = String.class, expires = "P1M")
  String ask() { return "?"; }
}
