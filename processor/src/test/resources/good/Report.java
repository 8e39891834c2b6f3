import dev.sluice.*;
import java.util.*;
import java.util.concurrent.*;

@Workflow(start = "plan", result = List.class)
class Report {
  record Plan(List<String> sections) {}

  @Workflow(start = "write")
  static class Section {
    @Node
    int write(CharSequence title) { return title.length(); }
  }

  @Node(next = "section")
  @Each
  String plan(String topic) { return topic; }

  @Node(next = "outline")
  @Each(parallelism = 2, fallback = "skip")
  @Subflow
  Section section() { return new Section(); }

  @Node(next = "polish")
  Plan outline(List<Integer> lengths) { return new Plan(List.of()); }

  @Node
  @Each(of = "sections")
  CompletionStage<? extends String> polish(String section) { return CompletableFuture.completedStage(section); }

  int skip(String title, Failure failure) { return 0; }

  static Runner<List<String>, List<String>> use(ReportFlow flow) { return flow; }
}
