import dev.sluice.*;
import java.util.*;

@Workflow(flow = "ShapelessFile.flow")
class ShapelessFile {
  record Answer(String text, List<Object> extras) {}

  String ask() { return "?"; }

  String askAgain() { return "?"; }
}
