import dev.sluice.*;
import java.util.*;
import java.util.concurrent.*;

@Workflow(flow = "ReportFile.flow")
class ReportFile {
  record Plan(List<String> sections) {}

  @Workflow(start = "write")
  static class Section {
    @Node
    int write(CharSequence title) { return title.length(); }
  }

  String plan(String topic) { return topic; }

  Section section() { return new Section(); }

  Plan outline(List<Integer> lengths) { return new Plan(List.of()); }

  CompletionStage<? extends String> polish(String section) { return CompletableFuture.completedStage(section); }

  int skip(String title, Failure failure) { return 0; }

  static Runner<List<String>, List<String>> use(ReportFileFlow flow) { return flow; }
}
