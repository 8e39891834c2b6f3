package dev.sluice.graph;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One node of a {@link Graph}.
 *
 * @param edges every way out, with none implied: one {@code NEXT}, or each {@code ROUTE} and a
 *     {@code DEFAULT}; then each {@code ERROR}; an {@code EXPIRY} if its pause expires; and an
 *     {@code OTHERWISE} if it has a loop bound
 * @param reads what its annotated parameters receive, in their order
 * @param child the workflow that it runs, if it is a subflow
 * @param waitsFor the nodes that a join waits for; empty for other nodes
 */
public record GraphNode(
    String name,
    List<Edge> edges,
    List<Read> reads,
    Set<Trait> traits,
    Optional<RetryPolicy> retry,
    Optional<Duration> timeout,
    Optional<Duration> delay,
    Optional<PausePolicy> pause,
    Optional<LoopBound> loop,
    Optional<EachPolicy> each,
    Optional<Graph> child,
    List<String> waitsFor) {

  /** Copies the collections. */
  public GraphNode {
    edges = List.copyOf(edges);
    reads = List.copyOf(reads);
    traits = Set.copyOf(traits);
    waitsFor = List.copyOf(waitsFor);
  }

  /** Returns whether the node has this trait. */
  public boolean is(Trait trait) {
    return traits.contains(trait);
  }

  /** A fact about a node that needs no setting. */
  public enum Trait {
    /** It waits for parallel branches. */
    JOIN,
    /** It cancels every other branch. */
    CANCELS_OTHERS,
    /** It is never called twice for one visit. */
    AT_MOST_ONCE,
    /** It routes on a collection of labels. */
    MANY_LABELS,
    /** Its method returns a {@code CompletionStage}. */
    ASYNC,
    /** Its method takes a {@code NodeContext}. */
    USES_CONTEXT,
    /** Its method has no parameter for the output before it, or for its item. */
    IGNORES_PREVIOUS
  }
}
