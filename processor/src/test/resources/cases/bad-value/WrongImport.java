import dev.sluice.Node;
import dev.sluice.Workflow;
import org.junit.jupiter.api.Timeout;

@Workflow(start = "fetch")
class WrongImport {
  @Node
  @Timeout(3)
  void fetch() {}
}
