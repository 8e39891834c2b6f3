package dev.sluice.temporal.wire;

import dev.sluice.Failure;
import dev.sluice.OpenPause;
import dev.sluice.Run;
import dev.sluice.RunEvent;
import java.time.Instant;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How the workflow and its activities reach the listeners and callers in their own process. */
public interface Audience {
  /** Has an event made and delivered on another thread, if anybody listens. It never blocks. */
  void tell(String workflow, String runId, Function<Reader, RunEvent> event);

  /** Wakes the callers that wait for a run, which has paused or failed. It never blocks. */
  void stopped(String workflow, String runId);

  /** Has {@link dev.sluice.RunListener#onIdle} said, after the run's events. It never blocks. */
  void idle(String workflow, String runId);

  /** Lets go of the listeners of a run that nothing can take further. */
  void closed(String workflow, String runId);

  /** Makes users' objects of what a run holds, which takes their code. */
  interface Reader {
    /** Returns a value. */
    @Nullable Object open(Value value);

    /** Returns a failure. */
    Failure failure(Fault fault);

    /** Returns a pause. */
    OpenPause pause(String runId, View.Question question);

    /** Returns a run. */
    Run<?> run(String runId, Instant startedAt, View view);
  }
}
