package dev.sluice.console;

import dev.sluice.Engine;
import dev.sluice.Failure;
import dev.sluice.OpenPause;
import dev.sluice.Page;
import dev.sluice.Query;
import dev.sluice.Run;
import dev.sluice.Runner;
import dev.sluice.SluiceException;
import dev.sluice.UnknownRunException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs and open pauses, as the pages show them. */
final class RunViews {
  private static final int RUNS_ON_A_PAGE = 25;
  private static final int PAUSES_ON_A_PAGE = 10;

  /**
   * Every open page asks for the count every few seconds, and on Temporal each pause is a query.
   */
  private static final int PAUSES_COUNTED = 9;

  private final Engine engine;

  RunViews(Engine engine) {
    this.engine = engine;
  }

  static Run<?> find(Runner<?, ?> runner, String id) {
    return runner.find(id).orElseThrow(() -> new UnknownRunException(runner.graph().name(), id));
  }

  Page<Summary> page(Request request) {
    Page<Run<?>> runs = engine.runs(request.query(RUNS_ON_A_PAGE));
    return new Page<>(runs.items().stream().map(Summary::of).toList(), runs.next());
  }

  Detail one(Request request) {
    Run<?> run = find(request.runner(engine), request.required("id"));
    return new Detail(
        Summary.of(run),
        run.status() == Run.Status.COMPLETED ? read(run::result) : null,
        run.status() == Run.Status.FAILED ? Failed.of(run.failure()) : null,
        run.pauses().stream().limit(PAUSES_ON_A_PAGE).map(Question::of).toList(),
        run.pauses().size());
  }

  Page<Question> pauses(Request request) {
    Page<OpenPause> pauses = engine.pauses(request.query(PAUSES_ON_A_PAGE));
    return new Page<>(pauses.items().stream().map(Question::of).toList(), pauses.next());
  }

  Waiting waiting() {
    Page<OpenPause> pauses = engine.pauses(Query.all().withLimit(PAUSES_COUNTED));
    return new Waiting(pauses.items().size(), pauses.next().isPresent());
  }

  /** One value that was stored by other code must not take the page with it. */
  private static @Nullable Object read(Supplier<@Nullable Object> value) {
    try {
      return Outline.of(value.get(), Outline.IN_FULL);
    } catch (SluiceException e) {
      return "(This value cannot be shown: " + e.getMessage() + ")";
    }
  }

  /** A run in a list, with the nodes at which it has failed or waits for replies. */
  record Summary(
      String workflow, String id, Run.Status status, Instant startedAt, List<String> at) {
    static Summary of(Run<?> run) {
      List<String> at =
          run.status() == Run.Status.FAILED
              ? List.of(run.failure().node())
              : run.pauses().stream().map(OpenPause::node).distinct().toList();
      return new Summary(run.workflow(), run.id(), run.status(), run.startedAt(), at);
    }
  }

  record Detail(
      Summary summary,
      @Nullable Object result,
      @Nullable Failed failure,
      List<Question> pauses,
      int pauseCount) {}

  record Failed(String node, int attempts, String type, String message, String stackTrace) {
    static Failed of(Failure failure) {
      return new Failed(
          failure.node(),
          failure.attempts(),
          failure.type(),
          Outline.cut(failure.message(), Outline.IN_BRIEF),
          Outline.cut(failure.stackTrace(), Outline.IN_FULL));
    }
  }

  record Question(
      String id,
      String workflow,
      String runId,
      String node,
      List<Integer> item,
      @Nullable Object question,
      String schema,
      Optional<Instant> expiresAt) {
    static Question of(OpenPause pause) {
      return new Question(
          pause.id(),
          pause.workflow(),
          pause.runId(),
          pause.node(),
          pause.item(),
          read(pause::question),
          pause.schema(),
          pause.expiresAt());
    }
  }

  record Waiting(int count, boolean more) {}
}
