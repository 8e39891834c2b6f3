package dev.sluice.console;

import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.Pause;
import dev.sluice.Route;
import dev.sluice.Workflow;
import java.util.Map;

/** Puts markup into a label, a question, an emitted value and an exception. */
@Workflow(start = "choose")
class Markup {
  static final String LABEL = "<img src=x onerror=hit()>";
  static final String TEXT = "</text><script>hit()</script><img src=x onerror=hit()>";

  @Node
  @Route(when = LABEL, to = "ask")
  @Route(when = Route.DEFAULT, to = Route.FAIL)
  String choose(NodeContext context) {
    context.emit(TEXT);
    return LABEL;
  }

  @Node(next = "crash")
  @Pause(response = String.class, check = "refuse")
  Map<String, String> ask() {
    return Map.of(TEXT, TEXT);
  }

  void refuse(Map<String, String> question, String reply) {
    if (reply.isEmpty()) {
      throw new IllegalArgumentException(TEXT);
    }
  }

  @Node
  void crash(String reply) {
    throw new IllegalStateException(reply);
  }
}
