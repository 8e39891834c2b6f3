package dev.sluice.processor.model;

import dev.sluice.graph.Edge;
import dev.sluice.graph.Graph;
import dev.sluice.graph.GraphNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One node.
 *
 * @param place the method, or the node's first mention in a file
 * @param errors its {@code ERROR} links, in order
 * @param traits each trait with where it is stated; {@code MANY_LABELS} is in the router instead
 * @param reads its annotated parameters, in order
 */
public record NodeModel(
    String name,
    Place place,
    Output output,
    Optional<Link> next,
    Optional<RouterSpec> router,
    List<Link> errors,
    Map<GraphNode.Trait, Place> traits,
    List<ReadSpec> reads,
    Optional<RetrySpec> retry,
    Optional<Located<Duration>> timeout,
    Optional<Located<Duration>> delay,
    Optional<PauseSpec> pause,
    Optional<LoopSpec> loop,
    Optional<EachSpec> each,
    Optional<SubflowSpec> subflow) {

  /** Copies the collections. */
  public NodeModel {
    errors = List.copyOf(errors);
    traits = Map.copyOf(traits);
    reads = List.copyOf(reads);
  }

  /** Starts a node that has a value as its output and nothing else. */
  public static NodeBuilder builder(String name, Place place) {
    return new NodeBuilder(name, place);
  }

  /** Starts a copy of this node. */
  public NodeBuilder toBuilder() {
    NodeBuilder copy = builder(name, place).output(output).errors(errors).reads(reads);
    traits.forEach(copy::trait);
    next.ifPresent(copy::next);
    router.ifPresent(copy::router);
    retry.ifPresent(copy::retry);
    timeout.ifPresent(copy::timeout);
    delay.ifPresent(copy::delay);
    pause.ifPresent(copy::pause);
    loop.ifPresent(copy::loop);
    each.ifPresent(copy::each);
    subflow.ifPresent(copy::subflow);
    return copy;
  }

  /** Returns whether the node has this trait. */
  public boolean is(GraphNode.Trait trait) {
    return traits.containsKey(trait);
  }

  /** Returns the graph of the workflow that this node runs, where that is known. */
  public Optional<Graph> child() {
    return subflow.flatMap(SubflowSpec::child);
  }

  /** Returns every way out, the implied ones too, in the order of {@link GraphNode#edges}. */
  public List<Link> links() {
    List<Link> links = new ArrayList<>();
    next.ifPresent(links::add);
    if (router.isPresent()) {
      router.get().routes().stream().sorted(Comparator.comparing(Link::kind)).forEach(links::add);
    } else if (next.isEmpty()) {
      links.add(Link.to(Edge.Kind.NEXT, new Located<>(Edge.END, place)));
    }
    links.addAll(errors);
    pause
        .filter(spec -> spec.expires().isPresent() || spec.onExpiry().isPresent())
        .ifPresent(spec -> links.add(orFail(Edge.Kind.EXPIRY, spec.onExpiry(), spec.place())));
    loop.ifPresent(spec -> links.add(orFail(Edge.Kind.OTHERWISE, spec.otherwise(), spec.place())));
    return List.copyOf(links);
  }

  private static Link orFail(Edge.Kind kind, Optional<Located<String>> target, Place place) {
    return Link.to(kind, target.orElse(new Located<>(Edge.FAIL, place)));
  }
}
