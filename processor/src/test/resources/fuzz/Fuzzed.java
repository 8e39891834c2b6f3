import dev.sluice.*;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.CompletionStage;

/** Its methods are inherited, so that a file need not name them all. */
abstract class Readers {
  String p(@From("a") String a) { return a; }
  String q(@From({"a", "b"}) Optional<String> any, @Input String input) { return input; }
  void r(@History({Workflow.INPUT, "a", "f"}) List<String> all) {}
}

@Workflow(flow = "Fuzzed.flow")
class Fuzzed extends Readers {
  enum Risk { LOW, HIGH }
  sealed interface Shape {}
  record Round(int size) implements Shape {}
  record Square(List<String> items, Risk risk, boolean ok) implements Shape {}

  @Workflow(start = "ask")
  static class Child {
    @Node @Pause(response = String.class) String ask() { return ""; }
  }

  String a() { return ""; }
  String b() { return ""; }
  String c(Object previous) { return ""; }
  void d() {}
  void e(NodeContext context) {}
  List<String> f() { return null; }
  Risk g() { return null; }
  Shape h() { return null; }
  Square i() { return null; }
  CompletionStage<Integer> j(String previous) { return null; }
  Child k() { return null; }
  String l(Failure failure) { return ""; }
  boolean m(Exception thrown) { return true; }
  Duration n(Exception thrown) { return null; }
  String o(String item, Failure failure) { return item; }
  private void hidden() {}
  void twice() {}
  void twice(int n) {}
}
