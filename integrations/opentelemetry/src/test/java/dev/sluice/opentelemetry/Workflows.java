package dev.sluice.opentelemetry;

import dev.sluice.Delay;
import dev.sluice.Each;
import dev.sluice.From;
import dev.sluice.Input;
import dev.sluice.Join;
import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.Pause;
import dev.sluice.Retry;
import dev.sluice.Route;
import dev.sluice.Subflow;
import dev.sluice.Timeout;
import dev.sluice.Workflow;
import io.opentelemetry.api.trace.Span;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;

/** The workflows that the tests trace. */
final class Workflows {
  private Workflows() {}

  /** Has a node on the caller's thread, one on another, items in parallel, and a stage. */
  @Workflow(start = "split")
  static class Spread {
    final Map<String, String> spanIds = new ConcurrentHashMap<>();

    private String note(String name) {
      spanIds.put(name, Span.current().getSpanContext().getSpanId());
      return name;
    }

    @Node(next = "timed")
    void split() {
      note("Spread.split");
    }

    @Node(next = "parts")
    @Timeout("1m")
    List<String> timed() {
      note("Spread.timed");
      return List.of("0", "1");
    }

    @Node
    @Each
    @Subflow
    Part parts() {
      return new Part(this);
    }
  }

  @Workflow(start = "later")
  static class Part {
    private final Spread whole;

    Part(Spread whole) {
      this.whole = whole;
    }

    @Node
    CompletionStage<String> later(String item) {
      whole.note("Spread.parts/later" + item);
      return CompletableFuture.supplyAsync(() -> item);
    }
  }

  /** Times out, fails, then takes its default route until its loop ends. */
  @Workflow(start = "guess")
  static class Troubled {
    @Node
    @Timeout("1h")
    @Retry(on = IOException.class, delay = "0s")
    @Loop(max = 2)
    @Route(when = "right", to = "done")
    @Route(when = Route.DEFAULT, to = "guess")
    String guess(@Input String secret, NodeContext context) throws IOException {
      if (context.visit() == 1 && context.attempt() == 1) {
        throw new IOException("cannot take " + secret);
      }
      return secret;
    }

    @Node
    void done() {}
  }

  @Workflow(start = "hang")
  static class Hanging {
    @Node
    @Timeout("20ms")
    void hang() throws InterruptedException {
      new CountDownLatch(1).await();
    }
  }

  @Workflow(start = "block")
  static class Blocking {
    final CountDownLatch entered = new CountDownLatch(1);

    @Node
    void block() throws InterruptedException {
      entered.countDown();
      new CountDownLatch(1).await();
    }
  }

  @Workflow(start = {"ask", "prepare"})
  static class Approval {
    @Node(next = "finish")
    @Pause(response = String.class)
    String ask() {
      return "May I?";
    }

    @Node(next = "finish")
    @Delay("20ms")
    void prepare() {}

    @Node
    @Join
    String finish(@From("ask") String reply) {
      return reply;
    }
  }
}
