import dev.sluice.*;
import java.util.*;

@Workflow(start = "first")
class Reads {
  @Node(next = "silent")
  String first(String input) { return input; }

  @Node(next = "last")
  void silent(@Input Integer input) {}

  @Node
  void last(
      @From("first") Optional<Integer> wrong,
      @From("silent") String nothing,
      @History("first") List<Integer> wrongItems,
      @History("first") String notAList) {}
}
