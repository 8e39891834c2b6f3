import dev.sluice.*;
import java.util.*;
import java.util.concurrent.*;

@Workflow(start = "text")
class Labels {
  enum Team { BILLING, LEGAL }

  static class Ticket {
    Set<Team> getTeams() { return Set.of(Team.BILLING, Team.LEGAL); }
  }

  @Node
  @Route(when = {"needs \"care\"", "default", "end", "緊急"}, to = "number")
  @Route(when = {"spam", Route.DEFAULT}, to = Route.END)
  String text(String mail) { return mail; }

  @Node
  @Route(when = {"-1", "200"}, to = "flag")
  @Route(when = Route.DEFAULT, to = Route.FAIL)
  int number(String label) { return -1; }

  @Node
  @Route(when = "false", to = "teams")
  @Route(when = Route.DEFAULT, to = Route.END)
  CompletionStage<Boolean> flag(int number) { return CompletableFuture.completedStage(false); }

  @Node(routeOn = "teams")
  @Route(when = "BILLING", to = "billing")
  @Route(when = "LEGAL", to = "legal")
  @Route(when = Route.DEFAULT, to = Route.FAIL)
  Ticket teams() { return new Ticket(); }

  @Node
  void billing(Ticket ticket) {}

  @Node
  CompletableFuture<Void> legal() { return CompletableFuture.completedFuture(null); }

  static Runner<String, Void> use(LabelsFlow flow) { return flow; }
}
