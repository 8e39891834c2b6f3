package dev.sluice.temporal.workflow;

import dev.sluice.temporal.wire.Fault;
import io.temporal.workflow.CancellationScope;
import io.temporal.workflow.Promise;
import io.temporal.workflow.TimerOptions;
import io.temporal.workflow.Workflow;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A timer or an activity under way. Once cancelled it is never heard of, even if it had ended. */
final class Command {
  /** Temporal counts whole milliseconds, and refuses a timer of none. */
  static final Duration SHORTEST_WAIT = Duration.ofMillis(1);

  private final CancellationScope scope;
  private boolean cancelled;

  /** Issues a command; {@code ended} is a step that gets its promise, once that is complete. */
  <T> Command(Inbox inbox, Supplier<Promise<T>> issue, Consumer<Promise<T>> ended) {
    scope =
        Workflow.newDetachedCancellationScope(
            () -> {
              Promise<T> promise = issue.get();
              promise.handle(
                  (result, failure) -> {
                    inbox.add(
                        () -> {
                          if (!cancelled) {
                            ended.accept(promise);
                          }
                        });
                    return null;
                  });
            });
    scope.run();
  }

  static Command timer(Inbox inbox, Duration wait, String summary, Runnable fired) {
    TimerOptions options = TimerOptions.newBuilder().setSummary(Fault.cut(summary, 100)).build();
    return new Command(
        inbox,
        () -> Workflow.newTimer(Collections.max(List.of(wait, SHORTEST_WAIT)), options),
        unused -> fired.run());
  }

  static Instant now() {
    return Instant.ofEpochMilli(Workflow.currentTimeMillis());
  }

  void cancel() {
    cancelled = true;
    scope.cancel();
  }
}
