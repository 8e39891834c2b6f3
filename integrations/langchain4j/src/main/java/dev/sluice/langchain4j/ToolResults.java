package dev.sluice.langchain4j;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.exception.ToolArgumentsException;
import dev.langchain4j.exception.ToolErrorVisibleToLlm;
import dev.langchain4j.exception.ToolExecutionException;
import dev.sluice.Each;
import dev.sluice.Failure;
import org.jspecify.annotations.Nullable;

/** Tells a model that its tool call went wrong. */
public final class ToolResults {
  private ToolResults() {}

  /**
   * Returns the message for a call that failed, as an {@link Each#fallback} needs. Exceptions can
   * hold secrets, so the model reads one only if it is a {@link ToolErrorVisibleToLlm} or is about
   * the arguments.
   */
  public static ToolExecutionResultMessage failed(ToolExecutionRequest request, Failure failure) {
    return message(request, describe(failure), true);
  }

  static ToolExecutionResultMessage message(
      ToolExecutionRequest request, String text, boolean error) {
    return ToolExecutionResultMessage.from(request, text).toBuilder().isError(error).build();
  }

  static String refusal(@Nullable String reason) {
    return "Nothing was done: " + reason + ". Correct the arguments and call again.";
  }

  static String describe(Failure failure) {
    Throwable thrown = failure.cause().orElse(null);
    if (thrown instanceof ToolExecutionException && !(thrown instanceof ToolErrorVisibleToLlm)) {
      thrown = thrown.getCause();
    }
    if (thrown instanceof ToolErrorVisibleToLlm visible) {
      return "Failed: " + visible.messageForLlm();
    }
    if (thrown instanceof ToolArgumentsException) {
      return refusal(thrown.getMessage());
    }
    return "Failed. Part of the work may have been done, so do not repeat the call unasked.";
  }
}
