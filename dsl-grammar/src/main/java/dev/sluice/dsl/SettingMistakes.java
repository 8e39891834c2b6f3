package dev.sluice.dsl;

import dev.sluice.dsl.antlr.FlowLexer;
import java.util.Map;
import java.util.Optional;

/** Explains a statement such as {@code retry} whose node or options are not as it wants them. */
final class SettingMistakes {
  /** What the annotations and other libraries call an option, after the statement's word. */
  private static final Map<String, String> OTHER_NAMES =
      Map.ofEntries(
          Map.entry("pause onExpiry", "->"),
          Map.entry("pause timeout", "expires"),
          Map.entry("pause to", "->"),
          Map.entry("loop otherwise", "->"),
          Map.entry("loop to", "->"),
          Map.entry("error to", "->"),
          Map.entry("retry backoff", "factor"),
          Map.entry("retry max", "attempts"),
          Map.entry("retry maxAttempts", "attempts"),
          Map.entry("each in", "of"));

  private static final Map<Keyword, String> TAKES_A_COUNT =
      Map.of(Keyword.RETRY, "attempts", Keyword.LOOP, "max", Keyword.EACH, "parallelism");
  private static final Map<Keyword, String> TAKES_A_TYPE =
      Map.of(Keyword.RETRY, "on", Keyword.ERROR, "on", Keyword.PAUSE, "response");

  private final Keyword keyword;
  private final Line line;
  private final int index;
  private final String found;

  private SettingMistakes(Keyword keyword, Line line, int index) {
    this.keyword = keyword;
    this.line = line;
    this.index = index;
    this.found = line.textAt(index);
  }

  /** Explains a line that stopped making sense at the token with this index. */
  static Optional<SyntaxError> of(Line line, int index) {
    return line.keyword()
        .filter(Keyword::isSetting)
        .map(keyword -> new SettingMistakes(keyword, line, index))
        .flatMap(mistakes -> mistakes.node().or(mistakes::value).or(mistakes::option));
  }

  private Optional<SyntaxError> node() {
    if ((index == 1 && line.typeAt(1) == FlowLexer.LPAREN)
        || (index == 2 && line.typeAt(2) == FlowLexer.COMMA)) {
      return here(
          "`" + keyword.word() + "` takes one node",
          keyword == Keyword.JOIN
              ? "Name the node where the branches meet: for `(a, b) -> c`, write `join c`."
              : "Write a statement for each.");
    }
    return index == 2 && !found.isEmpty() && keyword.options().contains(line.textAt(1))
        ? here("`" + keyword.word() + "` names its node before its options", keyword.form())
        : Optional.empty();
  }

  private Optional<SyntaxError> value() {
    if (line.typeAt(index - 1) == FlowLexer.QUANTITY
        && found.matches("ms|[smhd]|(millisec|sec|min|hour|day).*")) {
      return here(
          "`" + line.textAt(index - 1) + "` and its unit must be one word",
          "Write 250ms, 3s, 5m, 48h or 7d.");
    }
    Map<Keyword, String> takers =
        found.matches("\\d+")
            ? TAKES_A_COUNT
            : found.matches("\\p{Lu}.*\\p{Ll}.*") ? TAKES_A_TYPE : Map.of();
    return Optional.ofNullable(takers.get(keyword))
        .filter(option -> index == 2 && Nearest.to(found, keyword.options()).isEmpty())
        .flatMap(
            option ->
                here(
                    "`" + found + "` needs the name of its option before it",
                    "Write `" + option + " " + found + "`."));
  }

  private Optional<SyntaxError> option() {
    String noOption = "`" + keyword.word() + "` has no option `" + found + "`";
    String meant = OTHER_NAMES.get(keyword.word() + " " + found);
    if (index < 2) {
      return Optional.empty();
    } else if (meant != null) {
      return here(noOption, "Write `" + meant + "` in its place.");
    } else if (keyword == Keyword.TIMEOUT && line.typeAt(index) == FlowLexer.ARROW && index > 2) {
      return here(
          "`timeout` has no arrow",
          "A timeout is a failure. Add `error "
              + line.textAt(1)
              + " on dev.sluice.NodeTimeoutException -> handler`.");
    } else if (line.typeAt(index) == FlowLexer.COMMA
        && keyword.options().contains(line.textAt(index + 1))) {
      return here("options have no commas between them", "Remove the comma.");
    } else if (Keyword.of(found).filter(Keyword::isSetting).isPresent()) {
      return here(
          noOption,
          "It is a statement of its own. Begin a line with `"
              + found
              + " "
              + line.textAt(1)
              + "`.");
    } else if (keyword.options().isEmpty() || line.typeAt(index) != FlowLexer.ID) {
      return Optional.empty();
    }
    String suggestion =
        Nearest.to(found, keyword.options())
            .map(option -> "Did you mean `" + option + "`?")
            .orElse("It takes " + String.join(", ", keyword.options()) + ".");
    return here(noOption, suggestion + " " + keyword.form());
  }

  private Optional<SyntaxError> here(String message, String hint) {
    return Optional.of(new SyntaxError(line.spanAt(index), message, hint));
  }
}
