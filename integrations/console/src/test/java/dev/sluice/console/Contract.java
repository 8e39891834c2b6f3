package dev.sluice.console;

import dev.sluice.From;
import dev.sluice.Join;
import dev.sluice.Node;
import dev.sluice.Pause;
import dev.sluice.Workflow;

/** Two pauses at once. */
@Workflow(start = {"legal", "finance"})
class Contract {
  @Node(next = "sign")
  @Pause(response = Boolean.class)
  String legal(String contract) {
    return "Is " + contract + " lawful?";
  }

  @Node(next = "sign")
  @Pause(response = Integer.class)
  String finance(String contract) {
    return "What may " + contract + " cost?";
  }

  @Node
  @Join
  String sign(@From("legal") Boolean lawful, @From("finance") Integer limit) {
    return lawful + " up to " + limit;
  }
}
