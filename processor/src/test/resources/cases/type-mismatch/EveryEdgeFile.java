import dev.sluice.*;
import java.io.IOException;
import java.util.*;

@Workflow(flow = "EveryEdgeFile.flow")
class EveryEdgeFile {
  List<String> words() { return List.of(); }

  int numbers(List<Integer> numbers) { return 1; }

  void widen(long number) {}

  String ask(Object before) { return "?"; }

  void recover(IOException cause) {}

  void expired(Boolean reply) {}

  void tired(String question) {}
}
