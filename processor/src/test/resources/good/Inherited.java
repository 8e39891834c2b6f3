import dev.sluice.*;
import java.util.*;

interface Steps<T> {
  @Node(next = "finish")
  T prepare(T input);
}

abstract class Base<T> implements Steps<T> {
  @Node
  List<T> finish(@From("prepare") T prepared) { return List.of(prepared); }
}

@Workflow(start = "prepare")
class Inherited extends Base<String> {
  @Override
  public String prepare(String input) { return input; }

  static Runner<String, List<String>> use(InheritedFlow flow) { return flow; }
}
