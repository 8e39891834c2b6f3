import dev.sluice.*;
import java.util.*;

@Workflow(start = "plan")
class Mapping {
  @Node(next = "notAList")
  Set<String> plan() { return Set.of(); }

  @Node(next = "wrongItem")
  @Each(fallback = "standIn")
  String notAList(String item) { return item; }

  @Node(next = "wrongAccessor")
  @Each
  String wrongItem(Integer item) { return ""; }

  @Node
  @Each(of = "size")
  void wrongAccessor(String item) {}

  Integer standIn(String item, Failure failure) { return 0; }
}
