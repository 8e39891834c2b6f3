package dev.sluice.temporal;

import dev.sluice.Engine;
import dev.sluice.Node;
import dev.sluice.Workflow;
import io.temporal.api.workflowservice.v1.DescribeNamespaceRequest;
import io.temporal.client.WorkflowClient;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import io.temporal.testserver.TestServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;
import org.awaitility.Awaitility;

/**
 * The server that all tests share. It is Temporal's in-process test server, unless the property
 * {@code temporal} gives the path of the {@code temporal} program or the address of a real one.
 */
final class Server {
  private static final String REAL = System.getProperty("temporal", "");

  /** For {@code @EnabledIf}. */
  static final String IS_REAL = "dev.sluice.temporal.Server#isReal";

  /** Why a test in which one worker follows another needs a real server. */
  static final String NO_HANDOVER =
      "the test server leaves a run in the sticky queue of a worker that has closed; this runs with -Dtemporal";

  private static WorkflowClient client;
  private static String address;

  private Server() {}

  static boolean isReal() {
    return !REAL.isEmpty();
  }

  /** Returns the name of a task queue that nothing has used. */
  static String newQueue() {
    return "test-" + UUID.randomUUID();
  }

  @Workflow(start = "greet")
  static final class Greeting {
    @Node
    String greet(String name) {
      return name;
    }
  }

  /** Loads the classes of a run, which on a busy machine takes longer than a case would wait. */
  private static void warmUp() {
    try (Engine engine = TemporalEngine.create(client, newQueue())) {
      GreetingFlow.create(new Greeting(), engine).call("hello");
    }
  }

  static synchronized WorkflowClient client() {
    if (client == null) {
      client = isReal() ? connect(address()) : inProcess();
      warmUp();
    }
    return client;
  }

  static synchronized String address() {
    if (address == null) {
      address = REAL.matches("[^/\\\\]+:\\d+") ? REAL : startDevServer();
    }
    return address;
  }

  static WorkflowClient connect(String target) {
    WorkflowServiceStubs service =
        WorkflowServiceStubs.newServiceStubs(
            WorkflowServiceStubsOptions.newBuilder().setTarget(target).build());
    Awaitility.await()
        .atMost(Duration.ofMinutes(1))
        .ignoreExceptions()
        .untilAsserted(
            () ->
                service
                    .blockingStub()
                    .describeNamespace(
                        DescribeNamespaceRequest.newBuilder().setNamespace("default").build()));
    return WorkflowClient.newInstance(service);
  }

  private static WorkflowClient inProcess() {
    return WorkflowClient.newInstance(
        WorkflowServiceStubs.newServiceStubs(
            WorkflowServiceStubsOptions.newBuilder()
                .setChannel(TestServer.createServer(true, 0).getChannel())
                .build()));
  }

  private static String startDevServer() {
    try {
      int port;
      try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
        port = free.getLocalPort();
      }
      Process server =
          new ProcessBuilder(
                  REAL,
                  "server",
                  "start-dev",
                  "--headless",
                  "--ip",
                  "127.0.0.1",
                  "--port",
                  String.valueOf(port))
              .redirectErrorStream(true)
              .redirectOutput(Path.of("target", "temporal-server.log").toFile())
              .start();
      Runtime.getRuntime().addShutdownHook(new Thread(server::destroyForcibly));
      return "127.0.0.1:" + port;
    } catch (IOException e) {
      throw new UncheckedIOException("-Dtemporal must be the path of the program, or host:port", e);
    }
  }
}
