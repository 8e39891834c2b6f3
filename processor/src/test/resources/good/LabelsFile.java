import dev.sluice.*;
import java.util.*;
import java.util.concurrent.*;

@Workflow(flow = "LabelsFile.flow")
class LabelsFile {
  enum Team { BILLING, LEGAL }

  static class Ticket {
    Set<Team> getTeams() { return Set.of(Team.BILLING, Team.LEGAL); }
  }

  String text(String mail) { return mail; }

  int number(String label) { return -1; }

  CompletionStage<Boolean> flag(int number) { return CompletableFuture.completedStage(false); }

  Ticket teams() { return new Ticket(); }

  void billing(Ticket ticket) {}

  CompletableFuture<Void> legal() { return CompletableFuture.completedFuture(null); }

  static Runner<String, Void> use(LabelsFileFlow flow) { return flow; }
}
