import dev.sluice.*;
import java.io.IOException;
import java.util.*;

@Workflow(start = "ask")
class Helpers {
  @Node
  @Retry(on = IOException.class, onlyIf = "isBusy", delayFrom = "retryAfter")
  @Pause(response = Integer.class, check = "vet", auto = "guess")
  String ask() { return "?"; }

  boolean isBusy(IllegalStateException e) { return true; }

  long retryAfter(IOException e) { return 1; }

  boolean vet(String question, Integer reply) { return true; }

  Optional<String> guess(String question) { return Optional.empty(); }
}
