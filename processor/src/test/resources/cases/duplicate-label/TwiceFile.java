import dev.sluice.*;

@Workflow(flow = "TwiceFile.flow")
class TwiceFile {
  String sort() { return "spam"; }
}
