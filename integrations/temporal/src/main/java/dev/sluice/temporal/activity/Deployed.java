package dev.sluice.temporal.activity;

import dev.sluice.ChangedWorkflowException;
import dev.sluice.UnstorableValueException;
import dev.sluice.driver.Binding;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.spi.ValueType;
import dev.sluice.spi.Wiring;
import dev.sluice.temporal.wire.Value;
import dev.sluice.values.ValueFormats;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A workflow as today's code has it. */
public final class Deployed {
  private final Binding binding;
  final Causes causes;

  /**
   * Takes up a workflow.
   *
   * @throws UnstorableValueException if it declares a type that cannot be stored
   */
  public Deployed(Wiring wiring, ValueFormats formats, Causes causes) {
    this.binding = new WireValues(formats, causes).bind(wiring, "Temporal");
    this.causes = causes;
  }

  /** Returns what calls its methods. Every value that it keeps is a {@link Value}. */
  public Binding binding() {
    return binding;
  }

  /**
   * Returns the object that a value stands for.
   *
   * @throws ChangedWorkflowException if today's types cannot read it
   */
  public @Nullable Object open(Value value) {
    return binding.values().open(value);
  }

  /**
   * Returns the node with this path.
   *
   * @throws ChangedWorkflowException if there is none
   */
  public PlanNode node(String path) {
    PlanNode node = binding.plan().findNode(path);
    if (node == null) {
      throw new ChangedWorkflowException("the node '" + path + "' is no longer in the workflow");
    }
    return node;
  }

  /** Returns the node with this path, and then each subflow around it. */
  List<PlanNode> outwardsFrom(String node) {
    List<PlanNode> nodes = new ArrayList<>();
    for (String path = node;
        !path.isEmpty();
        path = path.substring(0, Math.max(0, path.lastIndexOf('/')))) {
      nodes.add(node(path));
    }
    return nodes;
  }

  /**
   * Returns the output before a node, for its method or for the accessor of its items.
   *
   * @throws ChangedWorkflowException if that now takes another type
   */
  @Nullable Object previousOf(PlanNode node, Value value) {
    Object previous = open(value);
    ValueType taken = binding.wiring(node).previousType(node.index());
    require(
        previous == null || taken == null || taken.raw().isInstance(previous),
        node,
        "now takes " + taken + ", which is not what the run has for it");
    return previous;
  }

  /** Throws a {@link ChangedWorkflowException} that says what a node does now, unless it fits. */
  public static void require(boolean fits, PlanNode node, String otherwise) {
    if (!fits) {
      throw new ChangedWorkflowException("the node '" + node.path() + "' " + otherwise);
    }
  }
}
