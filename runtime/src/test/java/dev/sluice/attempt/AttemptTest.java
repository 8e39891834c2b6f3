package dev.sluice.attempt;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Timekeeper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class AttemptTest {
  private static final long PATIENCE_SECONDS = 60;

  private final CountDownLatch inside = new CountDownLatch(1);
  private final CountDownLatch finish = new CountDownLatch(1);
  private final BlockingQueue<String> reports = new LinkedBlockingQueue<>();
  private final List<Runnable> alarms = new CopyOnWriteArrayList<>();

  @Test
  void anAttemptThatReturnsHasItsOutcomeAndDropsItsDeadline() {
    Attempt attempt = attempt(false, () -> "done");
    attempt.limitTo(Duration.ofSeconds(1), byHand());

    assertThat(attempt.run(true)).isTrue();
    assertThat(attempt.outcome()).isEqualTo("done!");
    assertThat(alarms).isEmpty();
    assertThat(attempt.abandon()).isFalse();
  }

  @Test
  void anAttemptThatWasAbandonedBeforeItStartedNeverRuns() {
    Attempt attempt = attempt(false, () -> reports.add("ran"));

    assertThat(attempt.abandon()).isTrue();
    assertThat(attempt.run(true)).isFalse();
    assertThat(attempt.wasStarted()).isFalse();
    assertThat(reports).isEmpty();
  }

  @Test
  void theDeadlineIsReportedWhileCodeThatIgnoresInterruptsRunsOn() throws Exception {
    Attempt attempt = attempt(false, this::ignoreInterrupts);
    attempt.onCancel(() -> reports.add("hook"));
    attempt.limitTo(Duration.ofSeconds(1), byHand());
    CompletableFuture<List<Boolean>> endedAndInterrupted =
        CompletableFuture.supplyAsync(
            () -> List.of(attempt.run(true), Thread.interrupted()), Threads.nodes());
    inside.await();

    alarms.get(0).run();

    assertThat(List.of(next(), next(), next()))
        .containsExactlyInAnyOrder("timeout", "hook", "interrupted");
    assertThat(attempt.isStraggling()).isTrue();
    finish.countDown();
    assertThat(next()).isEqualTo("gone");
    assertThat(endedAndInterrupted.get()).containsExactly(false, false);
    assertThat(attempt.outcome()).isNull();
  }

  @Test
  void anInterruptThatBlocksInClosingAChannelHoldsUpNobodyElse() throws Exception {
    CountDownLatch closing = new CountDownLatch(1);
    InputStream stuck =
        new InputStream() {
          @Override
          public int read() {
            ignoreInterrupts();
            return -1;
          }

          @Override
          public int read(byte[] into, int from, int length) {
            return read();
          }

          @Override
          public void close() {
            closing.countDown();
            ignoreInterrupts();
          }
        };
    Attempt attempt = attempt(false, () -> Channels.newChannel(stuck).read(ByteBuffer.allocate(1)));
    Threads.control().execute(() -> attempt.run(true));
    inside.await();

    attempt.abandon();
    closing.await();

    assertThat(CompletableFuture.supplyAsync(attempt::isStraggling, Threads.control()))
        .succeedsWithin(Duration.ofSeconds(20))
        .isEqualTo(true);
    finish.countDown();
  }

  @Test
  void aStageStragglesUntilItCompletes() throws Exception {
    CompletableFuture<String> stage = new CompletableFuture<>();
    Attempt attempt = attempt(true, () -> stage);
    assertThat(attempt.run(true)).isFalse();

    attempt.abandon();

    assertThat(attempt.isStraggling()).isTrue();
    assertThat(stage).isNotDone();
    stage.complete("late");
    assertThat(next()).isEqualTo("gone");
  }

  @Test
  void aStageThatFailsLaterGivesItsOwnException() throws Exception {
    CompletableFuture<String> source = new CompletableFuture<>();
    CompletableFuture<String> stage = source.thenApply(String::strip);
    Attempt attempt = attempt(true, () -> stage);
    assertThat(attempt.run(true)).isFalse();
    IOException thrown = new IOException("reset");

    source.completeExceptionally(thrown);

    assertThat(next()).isEqualTo("late outcome");
    assertThat(attempt.outcome()).isEqualTo(new Thrown(thrown, true));
  }

  @Test
  void aHookAddedAfterTheAttemptWasAbandonedRunsAtOnce() throws Exception {
    Attempt attempt = attempt(false, () -> "unused");
    attempt.abandon();

    attempt.onCancel(() -> reports.add("hook"));

    assertThat(next()).isEqualTo("hook");
  }

  private String ignoreInterrupts() {
    inside.countDown();
    while (true) {
      try {
        finish.await();
        Thread.currentThread().interrupt();
        return "too late";
      } catch (InterruptedException e) {
        reports.add("interrupted");
      }
    }
  }

  private String next() throws InterruptedException {
    return requireNonNull(reports.poll(PATIENCE_SECONDS, TimeUnit.SECONDS), "nothing was reported");
  }

  private Timekeeper byHand() {
    return new Timekeeper() {
      @Override
      public Instant now() {
        return Instant.EPOCH;
      }

      @Override
      public Alarm schedule(Duration delay, Runnable task) {
        alarms.add(task);
        return () -> alarms.remove(task);
      }
    };
  }

  private Attempt attempt(boolean returnsStage, Callable<Object> body) {
    return new Attempt(returnsStage) {
      @Override
      protected Object invoke() throws Exception {
        return body.call();
      }

      @Override
      protected Object conclude(Object value) {
        return value + "!";
      }

      @Override
      protected void onLateOutcome() {
        reports.add("late outcome");
      }

      @Override
      protected void onTimeout() {
        reports.add("timeout");
      }

      @Override
      protected void onGone() {
        reports.add("gone");
      }
    };
  }
}
