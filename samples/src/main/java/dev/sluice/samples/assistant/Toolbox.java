package dev.sluice.samples.assistant;

import dev.langchain4j.agent.tool.Tool;
import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.agent.tool.ToolSpecifications;
import dev.langchain4j.exception.ToolErrorVisibleToLlm;
import dev.langchain4j.service.tool.DefaultToolExecutor;
import dev.langchain4j.service.tool.ToolExecutor;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An object's {@link Tool} methods. Each is risky unless it is named as safe. */
final class Toolbox {
  private final List<ToolSpecification> specifications;
  private final Map<String, ToolExecutor> executors = new HashMap<>();
  private final Set<String> safe;

  Toolbox(Object tools, Set<String> safe) {
    this.specifications = ToolSpecifications.toolSpecificationsFrom(tools);
    this.safe = Set.copyOf(safe);
    for (Method method : tools.getClass().getDeclaredMethods()) {
      if (method.isAnnotationPresent(Tool.class)) {
        executors.put(
            ToolSpecifications.toolSpecificationFrom(method).name(),
            DefaultToolExecutor.builder()
                .object(tools)
                .originalMethod(method)
                .methodToInvoke(method)
                .wrapToolArgumentsExceptions(true)
                .propagateToolExecutionExceptions(true)
                .build());
      }
    }
  }

  List<ToolSpecification> specifications() {
    return specifications;
  }

  /** A tool that the model made up can only fail, so nobody need be asked about it. */
  boolean isRisky(String name) {
    return executors.containsKey(name) && !safe.contains(name);
  }

  String execute(ToolExecutionRequest request) {
    ToolExecutor executor = executors.get(request.name());
    if (executor == null) {
      throw ToolErrorVisibleToLlm.from("There is no tool called " + request.name() + ".");
    }
    return executor.execute(request, null);
  }
}
