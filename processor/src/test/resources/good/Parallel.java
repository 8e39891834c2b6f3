import dev.sluice.*;
import java.io.IOException;
import java.util.*;

@Workflow(start = {"fraud", "stock"}, result = CharSequence.class)
class Parallel {
  @Node(next = "ship")
  @OnError(on = {IllegalStateException.class, IOException.class}, to = "refuse")
  @OnError(to = Route.FAIL)
  boolean fraud(CharSequence order) { return false; }

  @Node(next = "ship")
  @Retry(delay = "1s", factor = 1.5, maxDelay = "PT1M", jitter = 0, timeouts = false, overlap = true, on = Exception.class)
  @Timeout("250ms")
  int stock(@Input String order) { return 1; }

  @Node
  @Join
  @AtMostOnce
  String ship(@From("fraud") boolean fraud, @From("stock") Optional<? extends Number> stock) { return "shipped"; }

  @Node
  @CancelOthers
  StringBuilder refuse(Failure failure) { return new StringBuilder(failure.node()); }

  static Runner<String, CharSequence> use(ParallelFlow flow) { return flow; }
}
