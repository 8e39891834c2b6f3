package dev.sluice.scheduler;

import dev.sluice.graph.EachPolicy;
import dev.sluice.graph.Edge;
import dev.sluice.graph.GraphNode;
import dev.sluice.graph.GraphNode.Trait;
import dev.sluice.graph.LoopBound;
import dev.sluice.graph.PausePolicy;
import dev.sluice.graph.Read;
import dev.sluice.graph.RetryPolicy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One node of a {@link Plan}. */
public final class PlanNode {
  private final GraphNode declared;
  private final int planIndex;
  private final String path;
  private final boolean async;
  private final boolean manyLabels;
  private final boolean usesContext;
  private final @Nullable PausePolicy pause;
  final int index;
  final Plan.Source source;
  final boolean joins;
  final boolean cancelsOthers;
  final @Nullable RetryPolicy retry;
  final @Nullable Duration timeout;
  final @Nullable Duration delay;
  final @Nullable LoopBound loop;
  final @Nullable EachPolicy each;
  final @Nullable Plan child;

  // Nodes refer to each other, so the rest is filled in once they all exist.

  final List<Exit> routes = new ArrayList<>(0);
  final List<Exit> handlers = new ArrayList<>(0);
  public final List<Plan.Lookup> reads = new ArrayList<>(0);

  /** The loop nodes whose counts start afresh when this one runs. */
  final List<PlanNode> resets = new ArrayList<>(0);

  /** Which nodes a join waits for, by index. */
  boolean[] waitsFor = {};

  @Nullable Exit next;
  @Nullable Exit byDefault;
  @Nullable Exit expiry;
  @Nullable Exit otherwise;

  PlanNode(GraphNode declared, int index, int planIndex, String path, @Nullable Plan child) {
    this.declared = declared;
    this.index = index;
    this.planIndex = planIndex;
    this.path = path;
    this.child = child;
    this.source = new Plan.Source(declared.name(), path, index);
    this.joins = declared.is(Trait.JOIN);
    this.cancelsOthers = declared.is(Trait.CANCELS_OTHERS);
    this.manyLabels = declared.is(Trait.MANY_LABELS);
    this.async = declared.is(Trait.ASYNC);
    this.usesContext = declared.is(Trait.USES_CONTEXT);
    this.retry = declared.retry().orElse(null);
    this.timeout = declared.timeout().orElse(null);
    this.delay = declared.delay().orElse(null);
    this.pause = declared.pause().orElse(null);
    this.loop = declared.loop().orElse(null);
    this.each = declared.each().orElse(null);
  }

  void link(Plan plan) {
    for (Edge edge : declared.edges()) {
      Exit exit = new Exit(edge, plan);

      Edge.Kind kind = edge.kind();
      // A switch would load a hidden class at start-up.
      if (kind == Edge.Kind.NEXT) {
        next = exit;
      } else if (kind == Edge.Kind.ROUTE) {
        routes.add(exit);
      } else if (kind == Edge.Kind.DEFAULT) {
        byDefault = exit;
      } else if (kind == Edge.Kind.ERROR) {
        handlers.add(exit);
      } else if (kind == Edge.Kind.EXPIRY) {
        expiry = exit;
      } else {
        otherwise = exit;
      }
    }
    for (Read read : declared.reads()) {
      reads.add(plan.lookupFor(read));
    }
    if (joins) {
      waitsFor = new boolean[plan.nodes.length];
    }
    for (String awaited : declared.waitsFor()) {
      waitsFor[plan.node(awaited).index] = true;
    }
    if (loop != null && loop.per().isPresent()) {
      plan.node(loop.per().get()).resets.add(this);
    }
  }

  int fingerprint() {
    int hash = 31 * path.hashCode() + (child == null ? 0 : child.fingerprint());
    for (Edge edge : declared.edges()) {
      hash = 31 * hash + edge.to().hashCode();
    }
    for (Read read : declared.reads()) {
      hash = 31 * (31 * hash + read.kind().name().hashCode()) + read.sources().hashCode();
    }
    return hash;
  }

  /** Returns the node as its graph states it. */
  public GraphNode declared() {
    return declared;
  }

  /** Returns the place of the node in its graph. */
  public int index() {
    return index;
  }

  /** Returns the {@link Plan#index} of the plan that holds the node. */
  public int planIndex() {
    return planIndex;
  }

  /** Returns the name, after those of the subflows around it, as in {@code section/draft}. */
  public String path() {
    return path;
  }

  /** Returns the plan of the child, if the node is a subflow. */
  public @Nullable Plan child() {
    return child;
  }

  /** Returns what the node accepts as a reply, if it pauses. */
  public @Nullable PausePolicy pause() {
    return pause;
  }

  /** Returns the limit for each attempt, if there is one. */
  public @Nullable Duration timeout() {
    return timeout;
  }

  /** Returns whether the method returns a stage. */
  public boolean isAsync() {
    return async;
  }

  /** Returns whether the method takes a context. */
  public boolean usesContext() {
    return usesContext;
  }

  /** Returns whether the node routes on a collection of labels. */
  public boolean hasManyLabels() {
    return manyLabels;
  }

  /** Returns how many error edges the node has. */
  public int handlerCount() {
    return handlers.size();
  }

  @Override
  public String toString() {
    return path;
  }
}
