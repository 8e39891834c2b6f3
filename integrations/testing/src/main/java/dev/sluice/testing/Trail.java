package dev.sluice.testing;

import dev.sluice.RunEvent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * What has happened in one run so far. A node inside a child goes by its path, such as {@code
 * section/draft}.
 *
 * @param events all that a listener has heard of the run, in order
 */
public record Trail(List<RunEvent> events) {
  /** Copies the events. */
  public Trail {
    events = List.copyOf(events);
  }

  /**
   * Returns the nodes in the order that they started: once for each visit, however often it was
   * retried, and once for each item, as in {@code draft[2]}.
   */
  public List<String> path() {
    return events(RunEvent.NodeStarted.class).stream()
        .filter(started -> started.attempt() == 1)
        .map(started -> started.node() + (started.item().isEmpty() ? "" : started.item()))
        .toList();
  }

  /** Returns how many attempts of a node have started, over all its visits and items. */
  public long attempts(String node) {
    return events(RunEvent.NodeStarted.class).stream()
        .filter(started -> started.node().equals(node))
        .count();
  }

  /** Returns each delay and each wait before a retry, at the length that it would have had. */
  public List<Duration> waits() {
    List<Duration> waits = new ArrayList<>();
    for (RunEvent event : events) {
      if (event instanceof RunEvent.Delayed delayed) {
        waits.add(delayed.delay());
      } else if (event instanceof RunEvent.AttemptFailed failed) {
        failed.retryIn().ifPresent(waits::add);
      }
    }
    return List.copyOf(waits);
  }

  /** Returns the values that nodes emitted. */
  public List<Object> emitted() {
    return events(RunEvent.Emitted.class).stream().map(RunEvent.Emitted::value).toList();
  }

  /** Returns the events of one kind. */
  public <E extends RunEvent> List<E> events(Class<E> kind) {
    return events.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  @Override
  public String toString() {
    return String.join(" -> ", path());
  }
}
