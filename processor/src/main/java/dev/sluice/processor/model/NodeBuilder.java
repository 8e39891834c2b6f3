package dev.sluice.processor.model;

import dev.sluice.graph.GraphNode;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gathers what is said about a node, one statement at a time. */
public final class NodeBuilder {
  private final String name;
  private final Place place;
  private final Map<GraphNode.Trait, Place> traits = new HashMap<>();
  private Output output = Output.VALUE;
  private List<Link> errors = List.of();
  private List<ReadSpec> reads = List.of();
  private @Nullable Link next;
  private @Nullable RouterSpec router;
  private @Nullable RetrySpec retry;
  private @Nullable Located<Duration> timeout;
  private @Nullable Located<Duration> delay;
  private @Nullable PauseSpec pause;
  private @Nullable LoopSpec loop;
  private @Nullable EachSpec each;
  private @Nullable SubflowSpec subflow;

  NodeBuilder(String name, Place place) {
    this.name = name;
    this.place = place;
  }

  /** Sets what the node passes on. */
  public NodeBuilder output(Output output) {
    this.output = output;
    return this;
  }

  /** Sets the error edges. */
  public NodeBuilder errors(List<Link> errors) {
    this.errors = errors;
    return this;
  }

  /** Sets the annotated parameters. */
  public NodeBuilder reads(List<ReadSpec> reads) {
    this.reads = reads;
    return this;
  }

  /** Sets the edge taken on success. */
  public NodeBuilder next(Link next) {
    this.next = next;
    return this;
  }

  /** Sets the routes. */
  public NodeBuilder router(RouterSpec router) {
    this.router = router;
    return this;
  }

  /** Sets the retry. */
  public NodeBuilder retry(RetrySpec retry) {
    this.retry = retry;
    return this;
  }

  /** Sets the limit for each attempt. */
  public NodeBuilder timeout(Located<Duration> timeout) {
    this.timeout = timeout;
    return this;
  }

  /** Sets the wait before the node runs. */
  public NodeBuilder delay(Located<Duration> delay) {
    this.delay = delay;
    return this;
  }

  /** Sets the pause. */
  public NodeBuilder pause(PauseSpec pause) {
    this.pause = pause;
    return this;
  }

  /** Sets the loop bound. */
  public NodeBuilder loop(LoopSpec loop) {
    this.loop = loop;
    return this;
  }

  /** Sets how the node is mapped over a list. */
  public NodeBuilder each(EachSpec each) {
    this.each = each;
    return this;
  }

  /** Sets the workflow that the node runs. */
  public NodeBuilder subflow(SubflowSpec subflow) {
    this.subflow = subflow;
    return this;
  }

  /** Adds a trait. */
  public NodeBuilder trait(GraphNode.Trait trait, Place stated) {
    traits.put(trait, stated);
    return this;
  }

  /** Returns the node. */
  public NodeModel build() {
    return new NodeModel(
        name,
        place,
        output,
        Optional.ofNullable(next),
        Optional.ofNullable(router),
        errors,
        traits,
        reads,
        Optional.ofNullable(retry),
        Optional.ofNullable(timeout),
        Optional.ofNullable(delay),
        Optional.ofNullable(pause),
        Optional.ofNullable(loop),
        Optional.ofNullable(each),
        Optional.ofNullable(subflow));
  }
}
