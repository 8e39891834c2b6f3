package dev.sluice.samples.assistant;

import dev.langchain4j.agent.tool.P;
import dev.langchain4j.agent.tool.Tool;
import dev.langchain4j.exception.ToolErrorVisibleToLlm;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The assistant's tools. The orders are in memory, so each process starts with the same two. */
final class Shop {
  private final Map<Integer, String> orders =
      new ConcurrentHashMap<>(Map.of(17, "on its way", 18, "being packed"));

  @Tool("Tells where an order is")
  String orderStatus(@P(name = "order", description = "its number") int order) {
    String status = orders.get(order);
    if (status == null) {
      throw unknown(order);
    }
    return "Order " + order + " is " + status + ".";
  }

  @Tool("Cancels an order, which cannot be undone")
  String cancelOrder(@P(name = "order", description = "its number") int order) {
    if (orders.replace(order, "cancelled") == null) {
      throw unknown(order);
    }
    return orderStatus(order);
  }

  private static RuntimeException unknown(int order) {
    return ToolErrorVisibleToLlm.from("There is no order " + order + ".");
  }
}
