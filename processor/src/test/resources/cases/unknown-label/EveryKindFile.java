import dev.sluice.*;
import java.util.*;

@Workflow(flow = "EveryKindFile.flow")
class EveryKindFile {
  sealed interface Shape {}

  record Circle() implements Shape {}

  int number() { return 1; }

  boolean flag() { return true; }

  Set<Shape> shapes() { return Set.of(); }
}
