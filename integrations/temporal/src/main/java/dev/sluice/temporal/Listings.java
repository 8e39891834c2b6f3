package dev.sluice.temporal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sluice.OpenPause;
import dev.sluice.Page;
import dev.sluice.Query;
import dev.sluice.Run;
import dev.sluice.Run.Status;
import dev.sluice.temporal.wire.Standing;
import dev.sluice.temporal.wire.View;
import io.temporal.api.workflow.v1.WorkflowExecutionInfo;
import io.temporal.api.workflowservice.v1.ListWorkflowExecutionsRequest;
import io.temporal.api.workflowservice.v1.ListWorkflowExecutionsResponse;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * Lists runs and pauses from Temporal's visibility index and the memos in it, so a namespace needs
 * no search attributes. The index gives open executions first, then the latest to close.
 */
final class Listings {
  private static final int SCAN_PAGE = 1_000;

  /** More than a client's clock, by which a run starts, is ever ahead of the server's. */
  private static final Duration CLOCK_SKEW = Duration.ofMinutes(1);

  private static final Comparator<Place> OLDEST_FIRST =
      Comparator.comparing(Place::startedAt)
          .thenComparing(Place::workflow)
          .thenComparing(Place::id)
          .thenComparingLong(Place::ticket);

  private final Connection connection;

  Listings(Connection connection) {
    connection.checkOpen();
    this.connection = connection;
  }

  Page<Run<?>> runs(Query query) {
    Optional<Place> after = query.after().map(Place::parse);
    List<Place> found =
        scan(
            query,
            false,
            query.limit() + 1,
            (place, standing) ->
                after.map(cursor -> OLDEST_FIRST.compare(place, cursor) < 0).orElse(true));
    List<Place> page = found.subList(0, Math.min(found.size(), query.limit()));
    List<Run<?>> runs = new ArrayList<>();
    for (Place place : page) {
      RemoteRun run = new RemoteRun(connection, place.workflow, place.id);
      look(run, query).ifPresent(seen -> runs.add(seen.snapshot(run)));
    }
    return new Page<>(
        runs,
        found.size() > page.size()
            ? Optional.of(page.get(page.size() - 1).cursor())
            : Optional.empty());
  }

  Page<OpenPause> pauses(Query query) {
    Optional<Place> after = query.after().map(Place::parse);
    Predicate<Place> isNew =
        place -> after.map(cursor -> OLDEST_FIRST.compare(place, cursor) > 0).orElse(true);
    // One run more for what the cursor's own has left, and one to tell whether a page follows.
    int wanted = query.limit() + 2;
    List<Place> found =
        scan(
            query,
            true,
            wanted,
            (place, standing) -> standing.hasPauses() && isNew.test(place.at(Long.MAX_VALUE)));
    List<OpenPause> pauses = new ArrayList<>();
    Place last = null;
    for (Place place : found) {
      RemoteRun run = new RemoteRun(connection, place.workflow, place.id);
      for (View.Question question :
          look(run, query).map(seen -> seen.view().pauses()).orElse(List.of())) {
        if (isNew.test(place.at(question.ticket()))) {
          if (pauses.size() == query.limit()) {
            return new Page<>(pauses, Optional.of(requireNonNull(last).cursor()));
          }
          pauses.add(connection.snapshots(place.workflow).pause(place.id, question));
          last = place.at(question.ticket());
        }
      }
    }
    return new Page<>(
        pauses,
        found.size() < wanted
            ? Optional.empty()
            : Optional.of(found.get(wanted - 1).at(Long.MAX_VALUE).cursor()));
  }

  /** Returns a run as it is now, unless it has moved on from the status that the index has. */
  private static Optional<Sighting> look(RemoteRun run, Query query) {
    return Sighting.of(run).filter(seen -> query.status().map(seen.status()::equals).orElse(true));
  }

  /** Returns the first runs that pass a test: open ones from the oldest, or any from the newest. */
  private List<Place> scan(
      Query query, boolean openOnly, int count, BiPredicate<Place, Standing> test) {
    NavigableSet<Place> first = new TreeSet<>(openOnly ? OLDEST_FIRST : OLDEST_FIRST.reversed());
    ListWorkflowExecutionsRequest.Builder request =
        ListWorkflowExecutionsRequest.newBuilder()
            .setNamespace(connection.namespace())
            .setQuery(filter(query, openOnly))
            .setPageSize(SCAN_PAGE);
    while (true) {
      ListWorkflowExecutionsResponse page =
          connection.request(service -> service.listWorkflowExecutions(request.build()));
      Instant lastClose = Instant.MAX;
      for (WorkflowExecutionInfo execution : page.getExecutionsList()) {
        Standing standing = connection.standingOf(execution);
        if (standing != null
            && (execution.hasCloseTime()
                || query.status().map(standing.status()::equals).orElse(true))) {
          Place place =
              new Place(standing.startedAt(), execution.getType().getName(), standing.id(), 0);
          if (test.test(place, standing) && first.add(place) && first.size() > count) {
            first.pollLast();
          }
        }
        if (execution.hasCloseTime()) {
          lastClose = Instant.ofEpochSecond(execution.getCloseTime().getSeconds());
        }
      }
      boolean restAreOlder =
          first.size() == count && lastClose.isBefore(first.last().startedAt.minus(CLOCK_SKEW));
      if (restAreOlder || page.getNextPageToken().isEmpty()) {
        return List.copyOf(first);
      }
      request.setNextPageToken(page.getNextPageToken());
    }
  }

  private String filter(Query query, boolean openOnly) {
    String statuses =
        openOnly
            ? "'Running'"
            : query
                .status()
                .map(Listings::statusesOf)
                .orElse("'Running', 'Completed', 'Canceled', 'Failed', 'Terminated', 'TimedOut'");
    return "TaskQueue = "
        + quoted(connection.taskQueue)
        + " AND ExecutionStatus IN ("
        + statuses
        + ")"
        + query.workflow().map(name -> " AND WorkflowType = " + quoted(name)).orElse("");
  }

  private static String statusesOf(Status status) {
    return switch (status) {
      case RUNNING, PAUSED -> "'Running'";
      case COMPLETED -> "'Completed'";
      case CANCELLED -> "'Canceled'";
      case FAILED -> "'Running', 'Failed', 'Terminated', 'TimedOut'";
    };
  }

  private static String quoted(String text) {
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
  }

  /** Where a run, or one of its pauses, comes in a listing. */
  private record Place(Instant startedAt, String workflow, String id, long ticket) {
    Place at(long pause) {
      return new Place(startedAt, workflow, id, pause);
    }

    String cursor() {
      return Base64.getUrlEncoder()
          .withoutPadding()
          .encodeToString((startedAt + " " + ticket + " " + workflow + " " + id).getBytes(UTF_8));
    }

    static Place parse(String cursor) {
      try {
        String[] parts = new String(Base64.getUrlDecoder().decode(cursor), UTF_8).split(" ", 4);
        if (parts.length < 4) {
          throw new IllegalArgumentException("it has too few parts");
        }
        return new Place(Instant.parse(parts[0]), parts[2], parts[3], Long.parseLong(parts[1]));
      } catch (IllegalArgumentException | DateTimeException e) {
        throw new IllegalArgumentException("'" + cursor + "' is not a cursor of this engine", e);
      }
    }
  }
}
