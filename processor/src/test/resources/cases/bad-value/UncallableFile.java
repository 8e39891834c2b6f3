import dev.sluice.*;

@Workflow(flow = "UncallableFile.flow")
class UncallableFile {
  private record Secret() {}

  private void hidden() {}

  void twin() {}

  void twin(String text) {}

  <T> T generic() { return null; }

  void secret(Secret secret) {}

  void greedy(String one, String two, @Input @From("twin") String both) {}
}
