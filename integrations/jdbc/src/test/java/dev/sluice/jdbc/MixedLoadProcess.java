package dev.sluice.jdbc;

import static dev.sluice.Run.Status.RUNNING;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofMinutes;

import dev.sluice.OpenPause;
import dev.sluice.PauseClosedException;
import dev.sluice.Query;
import dev.sluice.Run;
import dev.sluice.RunEvent;
import dev.sluice.attempt.Threads;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Starts and answers runs of {@link MixedLoad} until it is killed, and notes all that it does. */
final class MixedLoadProcess {
  /** The kills are not the nodes' fault, however often one node is hit. */
  static final JdbcOptions OPTIONS =
      TestDatabase.OPTIONS.withMaxCrashes(Integer.MAX_VALUE).withLease(ofMinutes(1));

  private static final int OPEN_RUNS = 8;

  private final OutputStream trail;
  private final JdbcEngine engine;
  private final MixedLoadFlow flow;

  MixedLoadProcess(JdbcEngine engine, OutputStream trail) {
    this.trail = trail;
    this.engine = engine;
    engine.addListener(
        event -> {
          if (event instanceof RunEvent.NodeSucceeded succeeded
              && succeeded.output() instanceof String output) {
            note("saw " + event.runId() + " " + output);
          }
        });
    this.flow = MixedLoadFlow.create(new MixedLoad(this::note), engine);
  }

  /** Takes the address of the database, and the file to note things in. */
  public static void main(String[] arguments) throws IOException {
    JdbcEngine engine = new TestDatabase(arguments[0]).open(OPTIONS);
    // Before it can own anything.
    System.out.println("worker " + engine.store.lease.worker());
    engine.addListener(event -> System.out.println("event"));
    MixedLoadProcess process =
        new MixedLoadProcess(engine, new FileOutputStream(arguments[1], true));
    Threads.daemons("load-").newThread(process::work).start();
    // The pipe ends if the test itself dies.
    System.in.transferTo(OutputStream.nullOutputStream());
  }

  private void work() {
    while (true) {
      round();
    }
  }

  void round() {
    if (engine.runs(Query.all().withStatus(RUNNING)).items().size() < OPEN_RUNS) {
      note("started " + flow.start("go").id());
    }
    answerAll();
    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
  }

  void cancelOne() {
    for (Run<?> run : engine.runs(Query.all().withStatus(RUNNING).withLimit(1)).items()) {
      note("cancelling " + run.id());
      note("ended " + run.id() + " " + flow.cancel(run.id()).status());
    }
  }

  void answerAll() {
    for (OpenPause pause : engine.pauses(Query.all()).items()) {
      String reply = "yes#" + Long.toHexString(ThreadLocalRandom.current().nextLong());
      note("saw " + pause.runId() + " " + pause.question());
      try {
        flow.startReply(pause.id(), reply);
        note("replied " + pause.runId() + " " + reply);
      } catch (PauseClosedException e) {
        note("refused " + pause.runId() + " " + reply);
      }
    }
  }

  /**
   * One unbuffered write at the end of the file, which neither a kill nor another process splits.
   */
  private void note(String line) {
    try {
      trail.write((line + "\n").getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
