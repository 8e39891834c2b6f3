package dev.sluice.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.processor.diagnostic.Code;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Keeps docs/errors.md true: each example is a case, shown with what it really prints. */
class ErrorsPageTest {
  private static final Path PAGE = Path.of("../docs/errors.md");
  private static final Pattern EXAMPLE =
      Pattern.compile("<!-- (\\S+/\\S+) -->\n.*?<!-- end -->", Pattern.DOTALL);

  @Test
  void everyCodeHasASectionWithAnExampleOfIt() throws IOException {
    String page = Files.readString(PAGE);

    for (Code code : Code.values()) {
      assertThat(page).containsPattern("## " + code.id() + "\n[^#]*<!-- " + code.id() + "/");
    }
  }

  @Test
  void theExamplesPrintWhatThePageShows() throws IOException {
    Matcher examples = EXAMPLE.matcher(Files.readString(PAGE));
    StringBuilder actual = new StringBuilder();
    while (examples.find()) {
      examples.appendReplacement(actual, Matcher.quoteReplacement(example(examples.group(1))));
    }
    examples.appendTail(actual);
    if (Case.REWRITE) {
      Files.writeString(PAGE, actual);
    }

    assertThat(Files.readString(PAGE)).isEqualTo(actual.toString());
  }

  private static String example(String name) throws IOException {
    Case bad = Case.at("cases/" + name);
    Path flow = bad.beside(".flow");
    return "<!-- "
        + name
        + " -->\n"
        + block("java fragment", Files.readString(bad.java()))
        + (Files.exists(flow) ? block("", Files.readString(flow)) : "")
        + block("text", String.join("\n", bad.build().messages()))
        + "<!-- end -->";
  }

  private static String block(String language, String text) {
    return "```" + language + "\n" + text.strip() + "\n```\n";
  }
}
