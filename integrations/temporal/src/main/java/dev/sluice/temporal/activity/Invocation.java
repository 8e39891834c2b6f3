package dev.sluice.temporal.activity;

import static java.util.Objects.requireNonNull;

import dev.sluice.ChangedWorkflowException;
import dev.sluice.NodeContext;
import dev.sluice.driver.Binding;
import dev.sluice.graph.EachPolicy;
import dev.sluice.graph.GraphNode;
import dev.sluice.graph.Read;
import dev.sluice.scheduler.Output;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.temporal.wire.Answer;
import dev.sluice.temporal.wire.Fault;
import dev.sluice.temporal.wire.Task;
import dev.sluice.temporal.wire.Task.Reading;
import dev.sluice.temporal.wire.Value;
import org.jspecify.annotations.Nullable;

/** A call that today's code can make, with its arguments read. */
final class Invocation {
  final Deployed workflow;
  final Task.Call call;
  final PlanNode node;
  private final @Nullable Object previous;
  private final @Nullable Object[] reads;

  /**
   * Reads all that the node takes, before it is called.
   *
   * @throws ChangedWorkflowException if the node, or what it takes, has changed too much
   */
  Invocation(Deployed workflow, Task.Call call) {
    this.workflow = workflow;
    this.call = call;
    this.node = workflow.node(call.node());
    GraphNode today = node.declared();
    Task.Kind kind = Task.Kind.of(today);
    Deployed.require(
        kind.mapped() == call.kind().mapped()
            && kind.pauses() == call.kind().pauses()
            && kind.subflow() == call.kind().subflow(),
        node,
        "has gained or lost an @Each, a @Pause or a @Subflow");
    if (routes()) {
      Judge.checkRoutes(node, call.routes());
    }
    if (isFallback()) {
      Deployed.require(
          today.each().filter(EachPolicy::fallback).isPresent(), node, "no longer has a fallback");
    }
    boolean takesPrevious = isFallback() || !today.is(GraphNode.Trait.IGNORES_PREVIOUS);
    Deployed.require(
        !takesPrevious || call.previous() != null,
        node,
        "now takes the output before it, which the run does not pass");
    Value given = takesPrevious ? Value.of(call.previous()) : Value.NULL;
    this.previous = kind.mapped() ? workflow.open(given) : workflow.previousOf(node, given);
    this.reads = isFallback() ? new Object[0] : today.reads().stream().map(this::find).toArray();
  }

  private @Nullable Object find(Read read) {
    for (Reading reading : call.reads()) {
      if (reading.kind() == read.kind() && reading.sources().equals(read.sources())) {
        if (read.kind() == Read.Kind.HISTORY) {
          return reading.found().stream()
              .map(found -> Output.of(requireNonNull(found.source()), workflow.open(found.value())))
              .toList();
        }
        return reading.found().isEmpty() ? null : workflow.open(reading.found().get(0).value());
      }
    }
    throw new ChangedWorkflowException(
        "the node '"
            + node.path()
            + "' now reads "
            + read.sources()
            + " in a way that it did not when the run began");
  }

  boolean isFallback() {
    return call.fallingBackFrom() != null;
  }

  /** Returns whether the run routes on what this call gives, and not on a list of such. */
  private boolean routes() {
    return call.kind().routes() && !call.kind().mapped();
  }

  @Nullable Object invoke(NodeContext context) throws Throwable {
    Binding binding = workflow.binding();
    Fault fault = call.fallingBackFrom();
    return fault == null
        ? binding.invoke(node, previous, reads, context)
        : binding.wiring(node).fallback(node.index(), previous, workflow.causes.failureOf(fault));
  }

  /** Returns the answer for what the method gave. */
  Answer conclude(@Nullable Object returned) throws Exception {
    Binding binding = workflow.binding();
    Object kept =
        isFallback()
            ? binding.values().keepResult(node, returned)
            : binding.conclude(node, returned);
    if (kept instanceof Binding.Question question) {
      return new Answer.Asked(Value.of(question.kept()));
    }
    return new Answer.Returned(
        Value.of(kept), routes() ? new Judge(workflow).route(node, kept, call.routes()) : null);
  }
}
