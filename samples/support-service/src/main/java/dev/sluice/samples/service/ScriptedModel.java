package dev.sluice.samples.service;

import java.util.List;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;

/** Stands in for a language model that streams. */
@Component
class ScriptedModel {
  private static final long MILLIS_PER_TOKEN = 20;

  String answer(Support.Ticket ticket, List<String> notes, Consumer<String> tokens)
      throws InterruptedException {
    String answer =
        ("Dear " + ticket.customer() + ", we are looking into it. " + String.join(" ", notes))
            .strip();
    for (String token : answer.split("(?<= )", 100)) {
      Thread.sleep(MILLIS_PER_TOKEN);
      tokens.accept(token);
    }
    return answer;
  }
}
