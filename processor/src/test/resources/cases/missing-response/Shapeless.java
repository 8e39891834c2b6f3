import dev.sluice.*;
import java.util.*;

@Workflow(start = "ask")
class Shapeless {
  record Answer(String text, List<Object> extras) {}

  @Node(next = "askAgain")
  @Pause(response = Object.class)
  String ask() { return "?"; }

  @Node
  @Pause(response = Answer.class)
  String askAgain() { return "?"; }
}
