package dev.sluice.langchain4j;

import static java.util.Objects.requireNonNull;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.sluice.InvalidInputException;
import dev.sluice.NodeContext;
import dev.sluice.Run;
import dev.sluice.Runner;
import java.util.function.Function;

/**
 * Offers a workflow to a model as a tool. Each call is a run. The model never reads the id of a run
 * or a pause, nor a pause's question, so it cannot answer for a person. Immutable and thread-safe.
 *
 * @param <I> the workflow's input
 * @param <R> its result
 */
public final class WorkflowTool<I, R> {
  private final Runner<I, R> flow;
  private final ToolInput<I> input;
  private final ToolSpecification specification;
  private final Function<? super R, String> resultText;

  private WorkflowTool(
      Runner<I, R> flow,
      ToolInput<I> input,
      ToolSpecification specification,
      Function<? super R, String> resultText) {
    this.flow = flow;
    this.input = input;
    this.specification = specification;
    this.resultText = resultText;
  }

  /**
   * Returns the tool. If the input is a record, its components are the parameters; any other input
   * is one parameter, {@code input}.
   *
   * @param description tells the model what the workflow does and when to call it
   * @throws IllegalArgumentException if the workflow's input has no schema
   */
  public static <I, R> WorkflowTool<I, R> of(Runner<I, R> flow, String name, String description) {
    ToolInput<I> input = new ToolInput<>(flow);
    ToolSpecification specification =
        input.specification(
            requireNonNull(name, "name"), requireNonNull(description, "description"));
    return new WorkflowTool<>(flow, input, specification, ResultText::of);
  }

  /**
   * Returns this tool with your own text for a result. By default a string is itself, and the rest
   * is JSON.
   */
  public WorkflowTool<I, R> withResultText(Function<? super R, String> resultText) {
    return new WorkflowTool<>(flow, input, specification, requireNonNull(resultText, "resultText"));
  }

  /** Returns what to list among the tools of a chat request. */
  public ToolSpecification specification() {
    return specification;
  }

  /**
   * Checks the arguments, runs the workflow until it ends or pauses, and returns what the model
   * should read. Bad arguments and a failed run give a message too, marked as an error.
   */
  public ToolExecutionResultMessage execute(ToolExecutionRequest request) {
    return execute(request, flow::run);
  }

  /**
   * Like {@link #execute(ToolExecutionRequest)}, with a run id of your own. A known id starts
   * nothing and reports on that run, so inside a node pass {@link NodeContext#idempotencyKey}.
   *
   * @throws IllegalArgumentException if the id is known with other arguments
   */
  public ToolExecutionResultMessage execute(String runId, ToolExecutionRequest request) {
    return execute(request, value -> flow.run(runId, value));
  }

  private ToolExecutionResultMessage execute(
      ToolExecutionRequest request, Function<I, Run<R>> runner) {
    I value;
    try {
      value = input.read(request.arguments());
    } catch (InvalidInputException e) {
      return ToolResults.message(request, ToolResults.refusal(e.getMessage()), true);
    }
    Run<R> run = runner.apply(value);
    boolean error = run.status() == Run.Status.FAILED || run.status() == Run.Status.CANCELLED;
    return ToolResults.message(request, describe(run), error);
  }

  /**
   * Returns what the model should read about a run, such as one that a person has just answered.
   */
  public String describe(Run<R> run) {
    return switch (run.status()) {
      case COMPLETED -> {
        String text = resultText.apply(run.result());
        yield text.isBlank() ? "Done." : text;
      }
      case FAILED -> ToolResults.describe(run.failure());
      case CANCELLED -> "Cancelled. Part of the work may have been done.";
      case PAUSED ->
          "Not done yet: it waits for a person's answer, which you cannot give. Say so, and do not call again for the same request.";
      case RUNNING -> "Not done yet: it is still running. Do not call again for the same request.";
    };
  }
}
