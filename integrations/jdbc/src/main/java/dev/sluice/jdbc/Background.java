package dev.sluice.jdbc;

import dev.sluice.attempt.Logs;
import dev.sluice.attempt.Threads;
import dev.sluice.driver.RunLostException;
import dev.sluice.jdbc.sql.Commands;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** The work that an engine does unasked, on two threads so that recovery never delays the lease. */
final class Background {
  private static final int RENEWALS_PER_LEASE = 5;

  private final Store store;
  private final Recovery recovery;
  private final Operations operations;
  private final Set<Long> commandsInHand = ConcurrentHashMap.newKeySet();
  private final ScheduledThreadPoolExecutor poller =
      new ScheduledThreadPoolExecutor(1, Threads.daemons("sluice-jdbc-poll-"));
  private final ScheduledThreadPoolExecutor renewer =
      new ScheduledThreadPoolExecutor(1, Threads.daemons("sluice-jdbc-lease-"));
  private final AtomicBoolean failing = new AtomicBoolean();
  private volatile boolean recovering;
  private long renewedAs;

  Background(Store store) {
    this.store = store;
    this.recovery = new Recovery(store);
    this.operations = new Operations(store);
    this.recovering = store.options.recoversAtOnce;
    this.renewedAs = store.lease.worker();
  }

  void start() {
    Duration renewal = store.options.lease.dividedBy(RENEWALS_PER_LEASE);
    every(store.options.pollInterval, poller, this::recover);
    every(renewal, poller, recovery::takeUpOwnStrays);
    if (store.database.isShared()) {
      every(store.options.pollInterval, poller, this::carryOutCommands);
      every(renewal, renewer, this::renew);
    }
  }

  private void every(Duration interval, ScheduledThreadPoolExecutor thread, Runnable task) {
    var unused =
        thread.scheduleWithFixedDelay(
            () -> quietly(task), interval.toNanos(), interval.toNanos(), TimeUnit.NANOSECONDS);
  }

  /** Logs the start of a run of failures, and not each of them. */
  private void quietly(Runnable task) {
    try {
      task.run();
      failing.set(false);
    } catch (RunLostException e) {
      // Whatever this was about is looked at again next time.
    } catch (RuntimeException | Error e) {
      if (!store.closing && failing.compareAndSet(false, true)) {
        Logs.warn("background work of the engine failed, and will be tried again", e);
      }
    }
  }

  void startRecovery() {
    recovering = true;
    recoverNow();
  }

  void recoverNow() {
    poller.execute(() -> quietly(this::recover));
  }

  private void recover() {
    if (recovering) {
      recovery.takeUpDueRuns();
    }
  }

  private void carryOutCommands() {
    for (Commands.Command command : store.commands.pending(store.lease.worker())) {
      if (commandsInHand.add(command.id())) {
        Threads.control()
            .execute(
                () -> {
                  quietly(() -> operations.carryOut(command));
                  commandsInHand.remove(command.id());
                });
      }
    }
  }

  private void renew() {
    store.lease.renew();
    if (renewedAs != store.lease.worker()) {
      renewedAs = store.lease.worker();
      // Their next steps would be refused anyway; this stops their nodes now.
      store
          .held
          .all()
          .forEach(
              run -> Threads.control().execute(() -> run.custody.letGoIf(run::outlivedItsLease)));
    }
    store.lease.freeRunsOfTheDead();
  }

  void stopPolling() {
    poller.shutdown();
  }

  void stopRenewing() {
    renewer.shutdown();
  }
}
