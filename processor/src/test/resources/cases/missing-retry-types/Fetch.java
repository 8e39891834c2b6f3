import dev.sluice.*;

@Workflow(start = "fetch")
class Fetch {
  @Node
  @Retry(attempts = 5)
  void fetch() {}
}
