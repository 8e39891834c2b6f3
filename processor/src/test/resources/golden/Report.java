package golden;

import dev.sluice.*;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

@Workflow(start = "plan")
class Report {
  record Plan(List<String> topics) {}
  sealed interface Verdict {}
  record Good(String text) implements Verdict {}
  record Poor() implements Verdict {}

  @Workflow(start = "draft")
  static class Section {
    @Node
    String draft(String topic) { return topic; }
  }

  @Node(next = {"writeSections", "lookUp"})
  @Loop(max = 3)
  Plan plan() { return new Plan(List.of("a", "b")); }

  @Node(next = "review")
  @Each(of = "topics", parallelism = 4, fallback = "blank")
  @Subflow
  Section writeSections() { return new Section(); }

  @Node(next = "review")
  @Delay("250ms")
  CompletableFuture<int[]> lookUp() { return CompletableFuture.completedFuture(new int[0]); }

  @Node
  @Join
  @Route(when = "Good", to = "publish")
  @Route(when = Route.DEFAULT, to = "plan")
  Verdict review(@History("writeSections") List<String> sections, @From("lookUp") Optional<int[]> figures) {
    return new Good(sections.toString());
  }

  @Node
  static void publish(Good good) {}

  String blank(String topic, Failure failure) { return ""; }
}
