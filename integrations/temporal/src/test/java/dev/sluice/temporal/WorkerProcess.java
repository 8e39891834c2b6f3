package dev.sluice.temporal;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import dev.sluice.AtMostOnce;
import dev.sluice.Engine;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.Workflow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;

/** A worker in a process of its own, which notes every call in a file that tests read. */
final class WorkerProcess {
  static final TemporalOptions OPTIONS =
      TemporalOptions.defaults().withHeartbeat(Duration.ofMillis(200), Duration.ofSeconds(8));

  private WorkerProcess() {}

  /**
   * Takes the server's address, the task queue, the file, and whether to get stuck in some calls.
   */
  public static void main(String[] args) throws IOException {
    try (Engine engine = TemporalEngine.create(Server.connect(args[0]), args[1], OPTIONS)) {
      Order nodes = new Order(Path.of(args[2]), Boolean.parseBoolean(args[3]));
      OrderFlow.create(nodes, engine);
      nodes.note("ready");
      // Ends with the test's process, whatever becomes of that.
      System.in.readAllBytes();
    }
  }

  static Process start(String queue, Path calls, boolean sticks) throws IOException {
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            WorkerProcess.class.getName(),
            Server.address(),
            queue,
            calls.toString(),
            String.valueOf(sticks))
        .redirectErrorStream(true)
        .redirectOutput(Path.of("target", "worker-" + sticks + ".log").toFile())
        .start();
  }

  /** An order is named for the node in which a worker that sticks never returns. */
  @Workflow(start = "reserve")
  static final class Order {
    private final Path calls;
    private final boolean sticks;

    Order(Path calls, boolean sticks) {
      this.calls = calls;
      this.sticks = sticks;
    }

    @Node(next = "pay")
    void reserve(NodeContext ctx) throws IOException {
      note("reserve " + ctx.runId());
    }

    @Node(next = "mail")
    void pay(NodeContext ctx) throws IOException, InterruptedException {
      ctx.step("quote", String.class, () -> note("quote " + ctx.runId()));
      work("pay", ctx, " " + ctx.idempotencyKey() + " attempt " + ctx.attempt());
    }

    @Node
    @AtMostOnce
    String mail(NodeContext ctx) throws IOException, InterruptedException {
      work("mail", ctx, "");
      return "done";
    }

    private void work(String node, NodeContext ctx, String detail)
        throws IOException, InterruptedException {
      note(node + " " + ctx.runId() + detail);
      if (sticks && ctx.runId().startsWith(node)) {
        new CountDownLatch(1).await();
      }
    }

    String note(String line) throws IOException {
      Files.writeString(calls, line + "\n", CREATE, APPEND);
      return line;
    }
  }
}
