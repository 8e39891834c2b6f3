import dev.sluice.*;

@Workflow(flow = "GradeFile.flow")
class GradeFile {
  enum Risk { LOW, HIGH }

  Risk assess() { return Risk.LOW; }
}
