package dev.sluice.spi;

import dev.sluice.Failure;
import dev.sluice.NodeContext;
import dev.sluice.graph.Graph;
import dev.sluice.graph.GraphNode;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The generated code that connects a {@link Graph} to a workflow object. Only this looks inside
 * values. A {@code node} is an index into {@link Graph#nodes}; each method is asked only about
 * nodes that it applies to, and from any thread.
 */
public abstract class Wiring {
  /** What {@link #route} returns for a label that no route has. */
  public static final int NO_ROUTE = -1;

  private final Graph graph;

  /** Creates the wiring for a graph, which is the same for every object of one wiring class. */
  protected Wiring(Graph graph) {
    this.graph = graph;
  }

  /** Returns the graph. */
  public final Graph graph() {
    return graph;
  }

  /**
   * Calls a node's method and returns what it does: {@code null} for {@code void}, the stage of an
   * asynchronous node, the question of a pause.
   *
   * @param previous the output of the node before, or the item of a mapped node
   * @param reads one ready argument for each of {@link GraphNode#reads}
   * @param context present for a node that uses one
   */
  public abstract @Nullable Object call(
      int node, @Nullable Object previous, @Nullable Object[] reads, @Nullable NodeContext context)
      throws Throwable;

  /** Returns the label, or the collection of labels, of a router's output. */
  public @Nullable Object label(int node, Object output) throws Exception {
    return output;
  }

  /**
   * Returns which of a router's {@code ROUTE} edges has one label, from 0, or {@link #NO_ROUTE}.
   */
  public int route(int node, Object label) {
    return NO_ROUTE;
  }

  /** Returns whether an exception, without its causes, is one that the node's retry lists. */
  public boolean retries(int node, Throwable thrown) {
    return false;
  }

  /** Asks the {@code onlyIf} method about a listed exception; true where none applies. */
  public boolean onlyIf(int node, Throwable thrown) throws Exception {
    return true;
  }

  /** Asks the {@code delayFrom} method about a listed exception; null where it gives no wait. */
  public @Nullable Duration delayFrom(int node, Throwable thrown) throws Exception {
    return null;
  }

  /** Returns whether an exception, without its causes, matches an {@code ERROR} edge, from 0. */
  public boolean handles(int node, int handler, Throwable thrown) {
    return false;
  }

  /** Returns the list that a mapped node takes from the output before it. */
  public @Nullable List<?> items(int node, Object previous) throws Exception {
    return (List<?>) previous;
  }

  /** Calls the {@code fallback} method of a mapped node. */
  public @Nullable Object fallback(int node, @Nullable Object item, Failure failure)
      throws Throwable {
    throw noSuch("fallback", node);
  }

  /** Returns the shape of a pause's reply. */
  public Shape response(int node) {
    throw noSuch("pause", node);
  }

  /** Calls the {@code check} method of a pause, if it has one. */
  public void check(int node, @Nullable Object question, Object reply) throws Exception {}

  /** Calls the {@code auto} method of a pause, if it has one. */
  public Optional<?> auto(int node, @Nullable Object question) throws Exception {
    return Optional.empty();
  }

  /** Calls a subflow's method and returns the child's wiring. It is asked once, at creation. */
  public Wiring child(int node) {
    throw noSuch("subflow", node);
  }

  /** Returns the shape of the input, or null where it has none. */
  public @Nullable Shape input() {
    return null;
  }

  /** Returns the declared type of the input. */
  public abstract ValueType inputType();

  /**
   * Returns the declared type of what a node's method gives: the value of its stage, the question
   * of a pause, the result of one item, the result of a child.
   */
  public ValueType returnType(int node) {
    throw noSuch("method", node);
  }

  /**
   * Returns the type that a node's method, or the accessor of its items, takes the output before it
   * as; null if neither takes it.
   */
  public @Nullable ValueType previousType(int node) {
    return null;
  }

  /** Returns the declared type of a pause's reply. */
  public ValueType responseType(int node) {
    throw noSuch("pause", node);
  }

  /** Returns the element type of the list that a mapped node takes its items from. */
  public ValueType itemType(int node) {
    throw noSuch("mapped node", node);
  }

  /** Returns the exception for a question about a node that it does not apply to. */
  protected final IllegalArgumentException noSuch(String what, int node) {
    return new IllegalArgumentException(graph.name() + " has no " + what + " at index " + node);
  }
}
