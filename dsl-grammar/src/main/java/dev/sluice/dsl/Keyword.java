package dev.sluice.dsl;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The words that begin a statement. None of them is reserved. */
public enum Keyword {
  IMPORT("import java.io.IOException"),
  RESULT("result Outcome"),
  ROUTE("route node by field { LABEL -> a  default -> b }"),
  RETRY(
      "retry node on IOException attempts 5 delay 1s",
      "on",
      "attempts",
      "delay",
      "factor",
      "maxDelay",
      "jitter",
      "onlyIf",
      "delayFrom",
      "timeouts",
      "overlap"),
  TIMEOUT("timeout node 3s"),
  PAUSE(
      "pause node response Decision expires 48h -> other", "response", "expires", "check", "auto"),
  LOOP("loop node max 3 -> other", "max", "per"),
  ERROR("error node on IOException -> handler", "on"),
  DELAY("delay node 5m"),
  JOIN("join node"),
  CANCEL_OTHERS("cancelOthers node"),
  EACH("each node of items parallelism 8", "of", "parallelism", "fallback"),
  SUBFLOW("subflow node"),
  AT_MOST_ONCE("atMostOnce node");

  private final String example;
  private final String word;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> options;

  Keyword(String example, String... options) {
    this.example = example;
    this.word = example.substring(0, example.indexOf(' '));
    this.options = List.of(options);
  }

  /** Returns the word as it is written. */
  public String word() {
    return word;
  }

  String example() {
    return example;
  }

  /** Returns a sentence that shows the statement. */
  String form() {
    return "The statement reads `" + example + "`.";
  }

  /** Returns whether the statement is a {@link Statement.Setting}. */
  boolean isSetting() {
    return this != IMPORT && this != RESULT && this != ROUTE;
  }

  List<String> options() {
    return options;
  }

  static Optional<Keyword> of(String word) {
    return Arrays.stream(values()).filter(keyword -> keyword.word.equals(word)).findFirst();
  }
}
