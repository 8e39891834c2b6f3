package dev.sluice.conformance;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** Runs tasks on threads of their own, all let go at the same moment. */
final class Race {
  private Race() {}

  /** Returns what each task returned, in the order of the tasks. */
  static <T> List<T> between(List<Supplier<T>> tasks) {
    CompletableFuture<Boolean> go = new CompletableFuture<>();
    AtomicInteger ready = new AtomicInteger();
    List<CompletableFuture<T>> outcomes = new ArrayList<>();
    for (Supplier<T> task : tasks) {
      Supplier<T> racer =
          () -> {
            if (ready.incrementAndGet() == tasks.size()) {
              go.complete(true);
            }
            go.join();
            return task.get();
          };
      outcomes.add(CompletableFuture.supplyAsync(racer, work -> new Thread(work).start()));
    }
    return outcomes.stream().map(CompletableFuture::join).toList();
  }
}
