import dev.sluice.*;

@Workflow(flow = "TriageFile.flow")
class TriageFile {
  enum Risk { LOW, HIGH }

  record Assessment(Risk risk) {}

  Assessment assess(String claim) { return new Assessment(Risk.LOW); }

  void pay() {}
}
