import dev.sluice.*;
import java.util.*;

@Workflow(flow = "MappingFile.flow")
class MappingFile {
  Set<String> plan() { return Set.of(); }

  String notAList(String item) { return item; }

  String wrongItem(Integer item) { return ""; }

  void wrongAccessor(String item) {}

  Integer standIn(String item, Failure failure) { return 0; }
}
