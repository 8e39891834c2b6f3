package dev.sluice.attempt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ThreadsTest {
  @Test
  void tasksThatBlockAllRunAtOnce() throws Exception {
    CountDownLatch all = new CountDownLatch(100);
    List<CompletableFuture<Boolean>> met =
        IntStream.range(0, 100)
            .mapToObj(task -> CompletableFuture.supplyAsync(() -> meet(all), Threads.control()))
            .toList();

    for (CompletableFuture<Boolean> task : met) {
      assertThat(task.get()).isTrue();
    }
  }

  private static boolean meet(CountDownLatch all) {
    all.countDown();
    try {
      return all.await(60, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  @Test
  void aBurstOfTasksIsLeftToOneThreadUntilThatThreadArrives() {
    List<Runnable> called = new ArrayList<>();
    List<Integer> done = new ArrayList<>();
    RelayExecutor relay = new RelayExecutor(called::add);

    IntStream.range(0, 1_000).forEach(task -> relay.execute(() -> done.add(task)));
    assertThat(called).hasSize(1);
    called.get(0).run();

    assertThat(done).hasSize(1_000).isSorted();
    assertThat(called).hasSize(2);
  }

  @Test
  void nodesGetVirtualThreadsWhereThereAreAnyAndTheEngineNever() {
    assertThat(kindOfThread(Threads.nodes()))
        .isEqualTo(Runtime.version().feature() >= 21 ? "VirtualThread" : "Thread");
    assertThat(kindOfThread(Threads.control())).isEqualTo("Thread");
  }

  private static String kindOfThread(Executor threads) {
    return CompletableFuture.supplyAsync(
            () -> Thread.currentThread().getClass().getSimpleName(), threads)
        .join();
  }

  @Test
  void noThreadInheritsTheThreadLocalsOfTheOneThatMadeIt() throws Exception {
    InheritableThreadLocal<String> user = new InheritableThreadLocal<>();
    user.set("the caller");
    Executor fresh = task -> Threads.daemons("test-").newThread(task).start();

    assertThat(CompletableFuture.supplyAsync(user::get, fresh).get()).isNull();
    assertThat(CompletableFuture.supplyAsync(user::get, Threads.nodes()).get()).isNull();
  }
}
