package dev.sluice.samples.booking;

import dev.langchain4j.data.message.AiMessage;
import dev.sluice.samples.model.Script;
import java.util.List;

/** Gets the date's format wrong, corrects it when told, and then passes on what it hears. */
final class BookingScript implements Script {
  private final int guests;

  BookingScript(int guests) {
    this.guests = guests;
  }

  @Override
  public AiMessage reply(List<Line> chat) {
    String last = chat.get(chat.size() - 1).text();
    if (chat.size() == 1) {
      return book("31 January");
    }
    if (last.contains("'date'")) {
      return book("2030-01-31");
    }
    return AiMessage.from(
        last.contains("waits for a person") ? "I have asked the manager." : "I was told: " + last);
  }

  private AiMessage book(String date) {
    String arguments =
        "{\"name\": \"Ada\", \"date\": \"%s\", \"guests\": %s}".formatted(date, guests);
    return AiMessage.from(Script.call("bookTable", arguments));
  }
}
