package dev.sluice.console;

import dev.sluice.AtMostOnce;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.Timeout;
import dev.sluice.Workflow;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;

/** Emits tokens, waits to be let through, and fails the first time. */
@Workflow(start = "send")
class Transfer {
  final Semaphore gate = new Semaphore(0);
  final AtomicInteger calls = new AtomicInteger();

  @Node
  @AtMostOnce
  @Timeout("5m")
  String send(NodeContext context) throws InterruptedException, IOException {
    context.emit("Calling ");
    context.emit("the bank");
    gate.acquire();
    if (calls.incrementAndGet() == 1) {
      throw new IOException("no answer");
    }
    return "sent";
  }
}
