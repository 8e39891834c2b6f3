package dev.sluice.console;

import dev.sluice.Run;
import dev.sluice.RunHistory;
import dev.sluice.RunHistory.Entry;
import dev.sluice.console.Places.Place;
import dev.sluice.graph.Edge;
import dev.sluice.graph.Graph;
import dev.sluice.graph.GraphNode;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Works out from a run's entries where each node stands, and which edges were taken. */
final class Trail {
  private final Map<String, Place> places;
  private final Map<String, Progress> nodes = new LinkedHashMap<>();
  private final Set<String> edges = new LinkedHashSet<>();

  /** The nodes that have failed for good, and whose handler has not been seen yet. */
  private final Map<String, Place> unhandled = new HashMap<>();

  Trail(Graph graph) {
    this.places = Places.of(graph);
  }

  void add(Entry entry) {
    Place place = places.get(entry.node());
    if (place != null) {
      addAtNode(entry, place);
    } else if (entry.kind() == RunHistory.Kind.RUN_STARTED) {
      edges.add(Places.startEdge(""));
    } else if (entry.kind() == RunHistory.Kind.RUN_ENDED) {
      arrive("", entry.detail().equals(Run.Status.COMPLETED.name()) ? Edge.END : Edge.FAIL);
      unhandled.clear();
      nodes.values().forEach(Progress::stop);
    }
  }

  private void addAtNode(Entry entry, Place place) {
    Progress progress = nodes.computeIfAbsent(entry.node(), node -> new Progress());
    switch (entry.kind()) {
      case DELAYED -> {
        arrive(place.prefix(), place.node().name());
        progress.open.put(entry.item(), State.WAITING);
      }
      case NODE_STARTED -> {
        arrive(place.prefix(), place.node().name());
        // A delay before a mapped node belongs to the list, and not to one of its items.
        progress.open.remove(
            entry.item().subList(0, Math.min(place.itemDepth(), entry.item().size())));
        progress.open.put(entry.item(), State.RUNNING);
        progress.calls++;
        place.node().child().ifPresent(child -> edges.add(Places.startEdge(place.inside())));
      }
      case NODE_SUCCEEDED -> {
        progress.close(entry, State.DONE);
        unhandled.remove(entry.node());
        arrive(place.inside(), Edge.END);
        if (entry.item().size() == place.itemDepth()) {
          take(place, place.edges(Edge.Kind.NEXT));
        }
      }
      case ATTEMPT_FAILED -> {
        progress.close(entry, State.FAILED);
        unhandled.put(entry.node(), place);
      }
      case RETRY_PLANNED -> {
        progress.open.put(entry.item(), State.WAITING);
        unhandled.remove(entry.node());
      }
      case PAUSED -> progress.open.put(entry.item(), State.PAUSED);
      case PAUSE_EXPIRED -> {
        progress.close(entry, State.EXPIRED);
        take(place, place.edges(Edge.Kind.EXPIRY));
      }
      case NODE_CANCELLED -> progress.close(entry, State.CANCELLED);
      case ROUTED -> take(place, routes(place, entry.detail()));
      case LOOP_LIMIT_REACHED -> take(place, place.edges(Edge.Kind.OTHERWISE));
      case RUN_STARTED, RUN_RESUMED, RUN_ENDED -> {}
    }
  }

  private static List<Edge> routes(Place place, String label) {
    boolean many =
        place.node().is(GraphNode.Trait.MANY_LABELS)
            && label.startsWith("[")
            && label.endsWith("]");
    List<String> labels =
        many ? List.of(label.substring(1, label.length() - 1).split(", ", -1)) : List.of(label);
    List<Edge> matching =
        place.edges(Edge.Kind.ROUTE).stream()
            .filter(edge -> !Collections.disjoint(edge.labels(), labels))
            .toList();
    boolean allMatch =
        matching.stream().flatMap(edge -> edge.labels().stream()).toList().containsAll(labels);
    return allMatch ? matching : place.edges(Edge.Kind.DEFAULT);
  }

  /** No entry names the error edge that a failure took, so that is told from who starts next. */
  private void arrive(String prefix, String target) {
    for (Place failed : List.copyOf(unhandled.values())) {
      for (Edge edge : failed.edges(Edge.Kind.ERROR)) {
        if (failed.prefix().equals(prefix) && edge.to().contains(target)) {
          take(failed, List.of(edge));
          unhandled.remove(failed.path());
          break;
        }
      }
    }
  }

  private void take(Place place, List<Edge> taken) {
    taken.forEach(edge -> edges.add(place.edgeId(edge)));
  }

  Lit lit() {
    Map<String, Standing> standings = new LinkedHashMap<>();
    nodes.forEach(
        (node, progress) -> standings.put(node, new Standing(progress.state(), progress.calls)));
    return new Lit(standings, List.copyOf(edges));
  }

  /** The nodes that a run has reached, by path, and the ids of the edges that it took. */
  record Lit(Map<String, Standing> nodes, List<String> edges) {}

  record Standing(State state, long calls) {}

  /** Where a node stands. Of the states of several items, the first in this order is shown. */
  enum State {
    RUNNING,
    PAUSED,
    WAITING,
    FAILED,
    EXPIRED,
    CANCELLED,
    DONE
  }

  private static final class Progress {
    final Map<List<Integer>, State> open = new HashMap<>();
    State last = State.DONE;
    long calls;

    void close(Entry entry, State outcome) {
      open.remove(entry.item());
      // The items that a failure cancels must not hide it.
      last = outcome == State.CANCELLED && last == State.FAILED ? last : outcome;
    }

    void stop() {
      last = open.isEmpty() ? last : State.CANCELLED;
      open.clear();
    }

    State state() {
      return open.isEmpty() ? last : Collections.min(open.values());
    }
  }
}
