package dev.sluice.spring;

import static dev.sluice.spring.Apps.start;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Node;
import dev.sluice.Run;
import dev.sluice.Workflow;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.boot.ApplicationRunner;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

class LifecycleTest {
  @Component
  @Workflow(start = "work")
  static class Job implements DisposableBean {
    final CountDownLatch entered = new CountDownLatch(1);
    final CountDownLatch release = new CountDownLatch(1);
    final List<String> happened = new CopyOnWriteArrayList<>();

    @Node
    void work() throws InterruptedException {
      entered.countDown();
      release.await();
      happened.add("finished");
    }

    @Override
    public void destroy() {
      happened.add("destroyed");
    }
  }

  /** Holds the application back from being ready, for as long as a recovery would need to show. */
  static class SlowStart {
    @Bean
    ApplicationRunner warmUp(Job job) {
      return arguments -> {
        job.happened.add(job.entered.await(700, TimeUnit.MILLISECONDS) ? "too early" : "warmed up");
        job.release.countDown();
      };
    }
  }

  @TempDir private Path folder;

  private String file() {
    return "sluice.sqlite.file=" + folder.resolve("runs.db");
  }

  private static Job begin(ConfigurableApplicationContext app) throws InterruptedException {
    app.getBean(JobFlow.class).start("job", null);
    Job job = app.getBean(Job.class);
    job.entered.await();
    return job;
  }

  @Test
  void recoveryWaitsUntilTheApplicationIsReady() throws InterruptedException {
    try (var app =
        start(List.of(Job.class), "sluice.engine=sqlite", file(), "sluice.shutdown-grace=0s")) {
      begin(app);
    }
    try (var app = start(List.of(Job.class, SlowStart.class), "sluice.engine=sqlite", file())) {
      Job job = app.getBean(Job.class);
      assertThat(job.entered.await(1, TimeUnit.MINUTES)).isTrue();
      assertThat(app.getBean(JobFlow.class).await("job", Duration.ofMinutes(1)).status())
          .isEqualTo(Run.Status.COMPLETED);
      assertThat(job.happened).containsExactly("warmed up", "finished");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"sluice.engine=sqlite", "sluice.engine=memory", "unrelated=true"})
  void aShutdownLetsANodeFinishBeforeItsBeanIsDestroyed(String engine) throws InterruptedException {
    Job job;
    try (var app = start(List.of(Job.class), engine, file())) {
      job = begin(app);
      CompletableFuture.delayedExecutor(300, TimeUnit.MILLISECONDS).execute(job.release::countDown);
    }
    assertThat(job.happened).containsExactly("finished", "destroyed");
  }

  @Test
  void aShutdownGivesUpAtTheEndOfTheGrace() throws InterruptedException {
    JobFlow flow;
    try (var app = start(List.of(Job.class), "sluice.shutdown-grace=50ms")) {
      begin(app);
      flow = app.getBean(JobFlow.class);
    }
    assertThat(flow.find("job").orElseThrow().status()).isEqualTo(Run.Status.CANCELLED);
  }

  @Test
  void aContextThatIsOnlyStoppedKeepsItsEngine() {
    try (var app = start(List.of(Apps.Greeting.class))) {
      app.stop();
      app.start();
      assertThat(app.getBean(GreetingFlow.class).call("Ada")).isEqualTo("Hello, Ada");
    }
  }
}
