package dev.sluice.spring;

import static dev.sluice.spring.Apps.start;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Engine;
import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.Page;
import dev.sluice.Retry;
import dev.sluice.Route;
import dev.sluice.Timeout;
import dev.sluice.Workflow;
import dev.sluice.jdbc.JdbcEngine;
import io.micrometer.core.instrument.MeterRegistry;
import io.opentelemetry.api.OpenTelemetry;
import io.opentelemetry.sdk.OpenTelemetrySdk;
import io.opentelemetry.sdk.testing.exporter.InMemorySpanExporter;
import io.opentelemetry.sdk.trace.SdkTracerProvider;
import io.opentelemetry.sdk.trace.export.SimpleSpanProcessor;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.health.contributor.Status;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

class ObservabilityTest {
  private static final String NO_DATABASE =
      "spring.autoconfigure.exclude=org.springframework.boot.jdbc.autoconfigure.DataSourceAutoConfiguration";

  @Component
  @Workflow(start = "guess")
  static class Guessing {
    @Node
    @Loop(max = 2, otherwise = "hang")
    @Retry(on = IOException.class, delay = "0s")
    @Route(when = "true", to = "hang")
    @Route(when = Route.DEFAULT, to = "guess")
    CompletionStage<Boolean> guess(NodeContext context) {
      return context.attempt() == 1
          ? CompletableFuture.failedFuture(new IOException("busy"))
          : CompletableFuture.completedFuture(false);
    }

    @Node
    @Timeout("10ms")
    void hang() throws InterruptedException {
      new CountDownLatch(1).await();
    }
  }

  static class Tracing {
    final InMemorySpanExporter exporter = InMemorySpanExporter.create();

    @Bean
    OpenTelemetry openTelemetry() {
      return OpenTelemetrySdk.builder()
          .setTracerProvider(
              SdkTracerProvider.builder()
                  .addSpanProcessor(SimpleSpanProcessor.create(exporter))
                  .build())
          .build();
    }
  }

  @Test
  void actuatorBringsMetersAndHealth(@TempDir Path folder) {
    try (var app =
        start(
            List.of(Apps.Everything.class, Guessing.class),
            NO_DATABASE,
            "sluice.engine=sqlite",
            "sluice.sqlite.file=" + folder.resolve("runs.db"))) {
      app.getBean(GuessingFlow.class).run(null);

      MeterRegistry meters = app.getBean(MeterRegistry.class);
      assertThat(meters.get("sluice.runs").tag("status", "FAILED").timer().count()).isEqualTo(1);
      assertThat(
              meters
                  .get("sluice.attempts")
                  .tags("node", "guess", "outcome", "ERROR")
                  .timer()
                  .count())
          .isEqualTo(2);
      assertThat(meters.get("sluice.retries").tag("node", "guess").counter().count()).isEqualTo(2);
      assertThat(meters.get("sluice.default.routes").counter().count()).isEqualTo(2);
      assertThat(meters.get("sluice.loop.limits").counter().count()).isEqualTo(1);
      assertThat(meters.get("sluice.timeouts").tag("node", "hang").counter().count()).isEqualTo(1);

      HealthIndicator health = app.getBean("sluiceHealthIndicator", HealthIndicator.class);
      assertThat(health.health().getStatus()).isEqualTo(Status.UP);
      app.getBean(JdbcEngine.class).close();
      assertThat(health.health().getStatus()).isEqualTo(Status.DOWN);
    }
  }

  @Test
  void aHealthCheckAsksTheEngineForNoRun() {
    try (Engine engine = Engine.inMemory()) {
      GreetingFlow.create(new Apps.Greeting(), engine).run("Ada");
      List<Object> answers = new ArrayList<>();
      InvocationHandler noting =
          (proxy, method, arguments) -> {
            Object answer = method.invoke(engine, arguments);
            answers.add(answer);
            return answer;
          };
      Engine watched =
          (Engine)
              Proxy.newProxyInstance(
                  Engine.class.getClassLoader(), new Class<?>[] {Engine.class}, noting);

      assertThat(new EngineHealth(watched).health().getStatus()).isEqualTo(Status.UP);
      assertThat(answers)
          .filteredOn(Page.class::isInstance)
          .containsExactly(new Page<>(List.of(), Optional.empty()));
    }
  }

  @Test
  void anOpenTelemetryBeanGetsSpans() {
    try (var app =
        start(
            List.of(Apps.Everything.class, Apps.Greeting.class, Tracing.class),
            NO_DATABASE,
            "sluice.telemetry.values=true")) {
      app.getBean(GreetingFlow.class).call("Ada");
      assertThat(app.getBean(Tracing.class).exporter.getFinishedSpanItems())
          .hasSize(2)
          .asString()
          .contains("Greeting.greet", "Hello, Ada");
    }
  }
}
