package dev.sluice.conformance;

import static dev.sluice.Run.Status.FAILED;
import static dev.sluice.conformance.harness.Waits.PATIENCE;
import static dev.sluice.conformance.harness.Waits.settle;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.EngineOptions;
import dev.sluice.Node;
import dev.sluice.NodeTimeoutException;
import dev.sluice.Route;
import dev.sluice.Run;
import dev.sluice.RunFailedException;
import dev.sluice.Timeout;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Probe;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** In real time, a deadline moves the run on whatever the node is doing. */
abstract class DeadlineCases extends EngineCases {
  enum Stall {
    SLEEPS,
    SPINS,
    SWALLOWS_THE_INTERRUPT,
    READS_A_SOCKET,
    RETURNS_VOID,
    RETURNS_A_SLOW_STAGE,
    BLOCKS_BEFORE_ITS_STAGE
  }

  /** No body returns of its own accord until {@link #unstall}, so only a deadline ends the run. */
  @Workflow(start = "pick")
  static final class Stalling extends Probe {
    private final CompletableFuture<String> unstalled = new CompletableFuture<>();
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();

    @Node
    @Route(when = "RETURNS_VOID", to = "silent")
    @Route(
        when = {"RETURNS_A_SLOW_STAGE", "BLOCKS_BEFORE_ITS_STAGE"},
        to = "staged")
    @Route(when = Route.DEFAULT, to = "blocking")
    Stall pick(Stall stall) {
      return stall;
    }

    @Node(next = "successor")
    @Timeout("0.3s")
    String blocking(Stall stall) throws IOException, InterruptedException {
      switch (stall) {
        case SLEEPS -> Thread.sleep(PATIENCE.toMillis());
        case SPINS -> spin();
        case READS_A_SOCKET -> readSilentSocket();
        default -> unstalled.join();
      }
      return "late";
    }

    @Node(next = "successor")
    @Timeout("0.3s")
    void silent() {
      unstalled.join();
    }

    @Node(next = "successor")
    @Timeout("0.3s")
    CompletionStage<String> staged(Stall stall) {
      return stall == Stall.RETURNS_A_SLOW_STAGE
          ? unstalled.copy()
          : CompletableFuture.completedFuture(unstalled.join());
    }

    @Node
    String successor() {
      return called("successor");
    }

    void unstall() throws IOException {
      unstalled.complete("late");
      for (Socket socket : sockets) {
        socket.close();
      }
    }

    private void spin() {
      while (!unstalled.isDone()) {
        Thread.onSpinWait();
      }
    }

    private void readSilentSocket() throws IOException {
      try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
          Socket client = new Socket(server.getInetAddress(), server.getLocalPort())) {
        sockets.add(client);
        client.setSoTimeout((int) PATIENCE.toMillis());
        client.getInputStream().read();
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void theRunMovesOnAtTheDeadline(Stall stall) throws IOException {
    Stalling nodes = new Stalling();
    StallingFlow flow = StallingFlow.create(nodes, realEngine(EngineOptions.defaults()));
    long began = System.nanoTime();

    Run<String> run = flow.run(stall);

    Duration took = Duration.ofNanos(System.nanoTime() - began);
    nodes.unstall();
    assertThat(run.failure().type()).isEqualTo(NodeTimeoutException.class.getName());
    assertThat(took).isBetween(ofMillis(290), PATIENCE.dividedBy(2));
    assertThat(Thread.interrupted()).as("the caller was interrupted").isFalse();
    settle();
    assertThat(nodes.count("successor")).isZero();
    assertThat(status(flow, run.id())).isEqualTo(FAILED);
  }

  @Test
  void callThrowsTheTimeoutAsItsCause() {
    StallingFlow flow = StallingFlow.create(new Stalling(), realEngine(EngineOptions.defaults()));

    assertThatThrownBy(() -> flow.call(Stall.SLEEPS))
        .isInstanceOf(RunFailedException.class)
        .cause()
        .isInstanceOf(NodeTimeoutException.class)
        .hasMessageContaining("blocking");
  }
}
