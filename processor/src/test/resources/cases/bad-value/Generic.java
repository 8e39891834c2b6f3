import dev.sluice.*;

@Workflow(start = "echo")
class Generic<T> {
  @Node
  T echo(T value) { return value; }
}
