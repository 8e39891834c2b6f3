package dev.sluice.spring;

import static dev.sluice.spring.Apps.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.Engine;
import dev.sluice.temporal.TemporalEngine;
import io.temporal.client.WorkflowClient;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import io.temporal.testserver.TestServer;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.test.context.FilteredClassLoader;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.context.annotation.Bean;

class TemporalTest {
  private static final String TEMPORAL = "sluice.engine=temporal";
  private static TestServer.InProcessTestServer server;

  static class Client {
    @Bean
    WorkflowClient client() {
      return WorkflowClient.newInstance(
          WorkflowServiceStubs.newServiceStubs(
              WorkflowServiceStubsOptions.newBuilder().setChannel(server.getChannel()).build()));
    }
  }

  @BeforeAll
  static void startServer() {
    server = TestServer.createServer(true, 0);
  }

  @AfterAll
  static void stopServer() {
    server.close();
  }

  @Test
  void theWorkerPollsOnceTheApplicationIsReady() {
    try (var app =
        start(
            List.of(Client.class, Apps.Greeting.class),
            TEMPORAL,
            "sluice.temporal.task-queue=greetings")) {
      GreetingFlow flow = app.getBean(GreetingFlow.class);
      assertThat(app.getBean(Engine.class)).isInstanceOf(TemporalEngine.class);
      assertThat(flow.await(flow.start("Ada").id(), Duration.ofMinutes(2)).result())
          .isEqualTo("Hello, Ada");
    }
  }

  @Test
  void whatIsMissingIsNamed() {
    assertThatThrownBy(() -> start(List.of(), TEMPORAL))
        .rootCause()
        .hasMessageContaining("WorkflowClient bean");
    assertThatThrownBy(() -> start(List.of(Client.class), TEMPORAL))
        .rootCause()
        .hasMessageContaining("sluice.temporal.task-queue");
    new ApplicationContextRunner()
        .withConfiguration(AutoConfigurations.of(SluiceAutoConfiguration.class))
        .withClassLoader(new FilteredClassLoader(TemporalEngine.class))
        .withPropertyValues(TEMPORAL)
        .run(
            app ->
                assertThat(app.getStartupFailure())
                    .rootCause()
                    .hasMessageContaining("add dev.sluice:sluice-temporal"));
  }
}
