package dev.sluice.samples.tone;

import static java.util.Objects.requireNonNull;

import dev.sluice.InvalidReplyException;
import dev.sluice.Workflow;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

@Workflow(flow = "ToneCheck.flow")
final class ToneCheck {
  record Draft(String text) {
    /** Stands in for a model's judgement. */
    boolean polite() {
      return firstHarshPhrase().isEmpty();
    }

    Optional<String> firstHarshPhrase() {
      return GENTLER.keySet().stream()
          .filter(text::contains)
          .min(Comparator.comparing(text::indexOf));
    }
  }

  private static final Map<String, String> GENTLER =
      Map.of(
          "Obviously", "It seems",
          "you broke", "something changed in",
          "your fault", "unfortunate",
          "stop complaining", "bear with us");

  Draft receive(String text) {
    return new Draft(text);
  }

  Draft soften(Draft draft) {
    return draft
        .firstHarshPhrase()
        .map(harsh -> new Draft(draft.text().replace(harsh, requireNonNull(GENTLER.get(harsh)))))
        .orElse(draft);
  }

  String handOver(Draft draft) {
    return "Please reword this: " + draft.text();
  }

  void refuseHarsh(String question, Draft reply) {
    if (reply.text().isBlank() || !reply.polite()) {
      throw new InvalidReplyException("text", "it is empty or still harsh");
    }
  }

  String send(Draft draft) {
    return draft.text();
  }
}
