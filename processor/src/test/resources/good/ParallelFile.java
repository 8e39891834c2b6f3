import dev.sluice.*;
import java.util.*;

@Workflow(flow = "ParallelFile.flow")
class ParallelFile {
  boolean fraud(CharSequence order) { return false; }

  int stock(@Input String order) { return 1; }

  String ship(@From("fraud") boolean fraud, @From("stock") Optional<? extends Number> stock) { return "shipped"; }

  StringBuilder refuse(Failure failure) { return new StringBuilder(failure.node()); }

  static Runner<String, CharSequence> use(ParallelFileFlow flow) { return flow; }
}
