package dev.sluice.samples.coordinator;

import dev.langchain4j.data.message.AiMessage;
import dev.sluice.samples.model.Script;
import java.util.List;

/** Plays all three agents. It first names a colleague who does not exist, and writes at length. */
final class CoordinatorScript implements Script {
  @Override
  public AiMessage reply(List<Line> chat) {
    String role = chat.get(0).text();
    String task = chat.get(1).text();
    int round = chat.size() / 2;
    if (role.equals(Researcher.INSTRUCTIONS)) {
      return AiMessage.from(
          task.contains("return") ? "returns" : task.contains("parcel") ? "shipping" : "other");
    }
    if (role.equals(Writer.INSTRUCTIONS)) {
      return AiMessage.from(
          (round == 1 ? "Thank you so very much for asking us. ".repeat(4) : "Hello! ") + task);
    }
    String report = chat.get(chat.size() - 1).text().replaceFirst("^Report: ", "");
    return AiMessage.from(
        switch (round) {
          case 1 -> "LEGAL: " + task;
          case 2 -> "RESEARCH: " + task;
          case 3 -> "WRITE: " + report;
          default -> "ANSWER: " + report;
        });
  }
}
