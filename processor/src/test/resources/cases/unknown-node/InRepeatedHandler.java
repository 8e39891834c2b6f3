import dev.sluice.*;
import java.io.IOException;

@Workflow(start = "fetch")
class InRepeatedHandler {
  @Node
  @OnError(on = {IOException.class, IllegalStateException.class}, to = "recovr")
  @OnError(to = "recovr")
  void fetch() {}

  @Node
  void recover() {}
}
