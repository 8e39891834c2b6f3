import dev.sluice.*;
import java.util.*;

@Workflow(start = "sort")
class EmptyLists {
  @Node
  @Route(when = {}, to = Route.END)
  @Route(when = Route.DEFAULT, to = Route.END)
  String sort(@History({}) List<String> nothing) { return ""; }
}
