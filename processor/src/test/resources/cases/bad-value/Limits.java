import dev.sluice.*;

@Workflow(start = "fetch")
class Limits {
  @Node
  @Retry(attempts = 0)
  @Timeout("3 seconds")
  void fetch() {}
}
