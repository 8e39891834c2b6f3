import dev.sluice.*;
import java.io.IOException;
import java.util.*;

@Workflow(flow = "HelpersFile.flow")
class HelpersFile {
  String ask() { return "?"; }

  boolean isBusy(IllegalStateException e) { return true; }

  long retryAfter(IOException e) { return 1; }

  boolean vet(String question, Integer reply) { return true; }

  Optional<String> guess(String question) { return Optional.empty(); }
}
