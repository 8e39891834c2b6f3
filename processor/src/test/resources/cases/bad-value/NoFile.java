import dev.sluice.*;

@Workflow(flow = "Elsewhere.flow")
class NoFile {}
