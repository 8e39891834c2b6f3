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

/** The work that an engine does unasked, on two threads so that recovery never delays the lease. */
final class Background {
  private static final int RENEWALS_PER_LEASE = 5;
  private static final String RECOVER = "take up runs";

  private final Store store;
  private final Recovery recovery;
  private final Operations operations;
  private final Set<Long> commandsInHand = ConcurrentHashMap.newKeySet();
  private final ScheduledThreadPoolExecutor poller =
      new ScheduledThreadPoolExecutor(1, Threads.daemons("sluice-jdbc-poll-"));
  private final ScheduledThreadPoolExecutor renewer =
      new ScheduledThreadPoolExecutor(1, Threads.daemons("sluice-jdbc-lease-"));
  private final Set<String> failing = ConcurrentHashMap.newKeySet();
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
    every(store.options.pollInterval, poller, RECOVER, this::recover);
    every(renewal, poller, "look for stray runs", recovery::takeUpOwnStrays);
    if (store.database.isShared()) {
      every(store.options.pollInterval, poller, "look for commands", this::carryOutCommands);
      every(renewal, renewer, "keep its lease", this::renew);
    }
  }

  private void every(
      Duration interval, ScheduledThreadPoolExecutor thread, String what, Runnable task) {
    var unused =
        thread.scheduleWithFixedDelay(
            () -> quietly(what, task),
            interval.toNanos(),
            interval.toNanos(),
            TimeUnit.NANOSECONDS);
  }

  /** Logs the start of a run of failures, and not each of them. */
  private void quietly(String what, Runnable task) {
    try {
      task.run();
      failing.remove(what);
    } catch (RunLostException e) {
      // Whatever this was about is looked at again next time.
    } catch (RuntimeException | Error e) {
      if (!store.closing && failing.add(what)) {
        Logs.warn("the engine could not " + what + ", and will try again", e);
      }
    }
  }

  void startRecovery() {
    recovering = true;
    recoverNow();
  }

  void recoverNow() {
    poller.execute(() -> quietly(RECOVER, this::recover));
  }

  private void recover() {
    if (recovering) {
      recovery.takeUpDueRuns();
    }
  }

  private void carryOutCommands() {
    for (Commands.Command command : store.commands.pending(store.lease.worker())) {
      if (mayCarryOut(command) && commandsInHand.add(command.id())) {
        Threads.control()
            .execute(
                () -> {
                  quietly("carry out a command", () -> operations.carryOut(command));
                  commandsInHand.remove(command.id());
                });
      }
    }
  }

  /** Until recovery starts, another engine's caller is no reason to take up a run. */
  private boolean mayCarryOut(Commands.Command command) {
    return recovering
        || store.held.get(command.run()) != null
        || store.awaitedCommands.contains(command.id());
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
