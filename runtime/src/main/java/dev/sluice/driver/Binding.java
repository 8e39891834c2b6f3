package dev.sluice.driver;

import static java.util.Objects.requireNonNull;

import dev.sluice.NodeContext;
import dev.sluice.graph.Read;
import dev.sluice.scheduler.Output;
import dev.sluice.scheduler.Plan;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.scheduler.Visit;
import dev.sluice.spi.Wiring;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** A workflow's plan, bound to the objects whose methods are its nodes. It calls those methods. */
public final class Binding {
  // A plan is costly next to a short run, and a runner may be created for each request.
  private static final Map<Class<?>, Plan> PLANS = Collections.synchronizedMap(new WeakHashMap<>());

  private final Plan plan;
  private final Wiring[] wirings;
  private final Values values;
  private final WiredVerdicts verdicts = new WiredVerdicts(this);

  /** Binds a workflow and its children. */
  public Binding(Wiring wiring, Values values) {
    this.plan = planOf(wiring);
    this.values = values;
    List<Wiring> all = new ArrayList<>();
    collect(plan, wiring, all);
    this.wirings = all.toArray(new Wiring[0]);
  }

  private static Plan planOf(Wiring wiring) {
    Plan plan = PLANS.get(wiring.getClass());
    if (plan == null) {
      plan = Plan.of(wiring.graph());
      PLANS.put(wiring.getClass(), plan);
    }
    return plan;
  }

  private static void collect(Plan plan, Wiring wiring, List<Wiring> all) {
    all.add(wiring);
    for (PlanNode node : plan.nodes()) {
      Plan child = node.child();
      if (child != null) {
        collect(child, wiring.child(node.index()), all);
      }
    }
  }

  /** Returns the plan. */
  public Plan plan() {
    return plan;
  }

  /** Returns the name of the workflow. */
  public String name() {
    return plan.graph().name();
  }

  /** Returns the generated code that holds a node. */
  public Wiring wiring(PlanNode node) {
    return wirings[node.planIndex()];
  }

  /** Returns the generated code of the workflow itself. */
  public Wiring wiring() {
    return wirings[0];
  }

  /** Returns how values are held. */
  public Values values() {
    return values;
  }

  /** Returns what answers the scheduler's questions about values. */
  public WiredVerdicts verdicts() {
    return verdicts;
  }

  /**
   * Calls a node's method, with {@link Visit#value} and {@link Visit#reads}, which it overwrites.
   */
  public @Nullable Object invoke(
      PlanNode node,
      @Nullable Object previous,
      @Nullable Object[] reads,
      @Nullable NodeContext context)
      throws Throwable {
    for (int i = 0; i < reads.length; i++) {
      reads[i] = argument(node.declared().reads().get(i), reads[i]);
    }
    return wiring(node).call(node.index(), values.open(previous), reads, context);
  }

  @SuppressWarnings("unchecked") // Visit.reads says so.
  private @Nullable Object argument(Read read, @Nullable Object found) {
    if (read.kind() == Read.Kind.HISTORY) {
      return HistoryList.of((List<Output>) requireNonNull(found), read.spliced(), values);
    }
    Object latest = values.open(present(read, found));
    return read.kind() == Read.Kind.OPTIONAL ? Optional.ofNullable(latest) : latest;
  }

  @SuppressWarnings("ReferenceEquality")
  private static @Nullable Object present(Read read, @Nullable Object found) {
    if (found == Visit.MISSING) {
      throw Refusals.nothingToRead(read);
    }
    return found;
  }

  /** Returns the kept output that follows from what a method gave, or a {@link Question}. */
  public @Nullable Object conclude(PlanNode node, @Nullable Object returned) throws Exception {
    return node.pause() == null
        ? values.keepReturned(node, returned)
        : Replies.ask(this, node, returned);
  }

  /** The outcome of an attempt whose kept question somebody must answer. */
  public record Question(@Nullable Object kept) {}
}
