package dev.sluice.conformance.harness;

import static dev.sluice.conformance.harness.Waits.until;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.RunEvent;
import dev.sluice.RunListener;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A listener that keeps what it hears. */
public final class Events implements RunListener {
  private final Queue<RunEvent> heard = new ConcurrentLinkedQueue<>();

  @Override
  public void onEvent(RunEvent event) {
    heard.add(event);
  }

  /** Returns the events of one type so far. */
  public <E extends RunEvent> List<E> of(Class<E> type) {
    return heard.stream().filter(type::isInstance).map(type::cast).toList();
  }

  /** Waits for the nth event of a type, counted from 1. */
  public <E extends RunEvent> E await(Class<E> type, int n) {
    until(() -> assertThat(of(type)).hasSizeGreaterThanOrEqualTo(n));
    return of(type).get(n - 1);
  }

  /** Waits until a node has its output. */
  public void awaitSuccess(String node) {
    until(() -> assertThat(outline()).contains("NodeSucceeded " + node));
  }

  /** Returns each event as its type, followed by its node if it has one. */
  public List<String> outline() {
    return heard.stream()
        .map(
            event ->
                event.getClass().getSimpleName()
                    + (event instanceof RunEvent.AtNode at ? " " + at.node() : ""))
        .toList();
  }
}
