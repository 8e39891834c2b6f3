import dev.sluice.*;
import java.io.IOException;
import java.util.*;

@Workflow(start = "words")
class EveryEdge {
  @Node(next = "numbers")
  @OnError(on = IOException.class, to = "recover")
  List<String> words() { return List.of(); }

  @Node(next = "widen")
  int numbers(List<Integer> numbers) { return 1; }

  @Node(next = "ask")
  void widen(long number) {}

  @Node
  @Pause(response = Boolean.class, expires = "1h", onExpiry = "expired")
  @Route(when = "false", to = "ask")
  @Route(when = Route.DEFAULT, to = Route.END)
  @Loop(max = 2, otherwise = "tired")
  String ask(Object before) { return "?"; }

  @Node
  void recover(IOException cause) {}

  @Node
  void expired(Boolean reply) {}

  @Node
  void tired(String question) {}
}
