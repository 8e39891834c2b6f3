import dev.sluice.*;

@Workflow(start = "hidden")
class Uncallable {
  private record Secret() {}

  @Node(next = "twin")
  private void hidden() {}

  @Node(next = "generic")
  void twin() {}

  void twin(String text) {}

  @Node(next = "secret")
  <T> T generic() { return null; }

  @Node(next = "greedy")
  void secret(Secret secret) {}

  @Node
  void greedy(String one, String two, @Input @From("twin") String both) {}
}
