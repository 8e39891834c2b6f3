package dev.sluice.temporal.activity;

import static java.util.Objects.requireNonNull;

import dev.sluice.temporal.wire.Answer;
import dev.sluice.temporal.wire.Task;
import io.temporal.activity.ActivityExecutionContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The attempts whose code runs on this worker. It keeps each apart from its own stragglers. */
final class Attempts {
  private final Surroundings surroundings;
  private final Map<Place, List<ActivityAttempt>> byPlace = new HashMap<>();
  private boolean closing;

  Attempts(Surroundings surroundings) {
    this.surroundings = surroundings;
  }

  /** Returns the answer to a call, or null if another thread has completed its activity. */
  @Nullable Answer perform(Invocation invocation, ActivityExecutionContext activity) {
    Task.Call call = invocation.call;
    Place place = new Place(activity.getInfo().getWorkflowId(), call.node(), call.item());
    ActivityAttempt attempt = new ActivityAttempt(invocation, activity, surroundings);
    List<ActivityAttempt> earlier = enter(place, attempt);
    if (earlier == null) {
      return new Answer.CutOff(false);
    }
    var unused = attempt.gone.thenRun(() -> leave(place, attempt));
    // A later call shows that the run has given them up, though no heartbeat has said so yet.
    earlier.forEach(ActivityAttempt::supersede);
    return attempt.perform(
        CompletableFuture.allOf(
            earlier.stream()
                .filter(other -> other.holdsBack(call))
                .map(other -> other.gone)
                .toArray(CompletableFuture<?>[]::new)));
  }

  /** Returns the attempts that were at the place before, or null if this one is not to run here. */
  private synchronized @Nullable List<ActivityAttempt> enter(Place place, ActivityAttempt attempt) {
    List<ActivityAttempt> present = List.copyOf(byPlace.getOrDefault(place, List.of()));
    long ticket = attempt.invocation.call.ticket();
    if (closing
        || present.stream()
            .anyMatch(other -> other.isLive() && other.invocation.call.ticket() > ticket)) {
      return null;
    }
    byPlace.computeIfAbsent(place, unused -> new ArrayList<>(1)).add(attempt);
    return present;
  }

  private synchronized void leave(Place place, ActivityAttempt attempt) {
    List<ActivityAttempt> present = requireNonNull(byPlace.get(place));
    present.remove(attempt);
    if (present.isEmpty()) {
      byPlace.remove(place);
    }
  }

  /** Starts no more attempts, and returns those that are still here. */
  synchronized List<ActivityAttempt> close() {
    closing = true;
    return byPlace.values().stream().flatMap(List::stream).toList();
  }

  private record Place(String workflowId, String node, List<Integer> item) {}
}
