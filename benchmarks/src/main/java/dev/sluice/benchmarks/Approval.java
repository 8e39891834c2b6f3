package dev.sluice.benchmarks;

import dev.sluice.Input;
import dev.sluice.Node;
import dev.sluice.Pause;
import dev.sluice.Workflow;

/** A run that waits for one reply. */
@Workflow(start = "approve")
final class Approval {
  @Node(next = "finish")
  @Pause(response = String.class, expires = "30d")
  String approve(String request) {
    return request + "?";
  }

  @Node
  String finish(String reply, @Input String request) {
    return request + ": " + reply;
  }
}
