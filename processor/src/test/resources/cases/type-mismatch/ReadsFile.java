import dev.sluice.*;
import java.util.*;

@Workflow(flow = "ReadsFile.flow")
class ReadsFile {
  String first(String input) { return input; }

  void silent(@Input Integer input) {}

  void last(
      @From("first") Optional<Integer> wrong,
      @From("silent") String nothing,
      @History("first") List<Integer> wrongItems,
      @History("first") String notAList) {}
}
