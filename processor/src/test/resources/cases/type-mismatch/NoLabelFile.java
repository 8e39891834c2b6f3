import dev.sluice.*;

@Workflow(flow = "NoLabelFile.flow")
class NoLabelFile {
  double score() { return 0.5; }

  void silent() {}
}
