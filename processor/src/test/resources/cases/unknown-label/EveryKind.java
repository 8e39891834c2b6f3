import dev.sluice.*;
import java.util.*;

@Workflow(start = "number")
class EveryKind {
  sealed interface Shape {}

  record Circle() implements Shape {}

  @Node
  @Route(when = {"1", "1.5"}, to = "flag")
  @Route(when = Route.DEFAULT, to = Route.FAIL)
  int number() { return 1; }

  @Node
  @Route(when = "TRUE", to = "shapes")
  @Route(when = Route.DEFAULT, to = Route.FAIL)
  boolean flag() { return true; }

  @Node
  @Route(when = "Square", to = Route.END)
  @Route(when = Route.DEFAULT, to = Route.FAIL)
  Set<Shape> shapes() { return Set.of(); }
}
