import dev.sluice.*;

@Workflow(flow = "MissingMembersFile.flow")
class MissingMembersFile {
  record Assessment(String risk) {}

  Assessment assess() { return new Assessment(""); }
}
