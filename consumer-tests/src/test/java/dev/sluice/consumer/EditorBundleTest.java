package dev.sluice.consumer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jcodings.specific.UTF8Encoding;
import org.joni.Option;
import org.joni.Regex;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The TextMate bundle for .flow files. */
class EditorBundleTest {
  private static final Path BUNDLE = DocPage.ROOT.resolve("editors/flow");

  private final JsonNode contributes = read("package.json").get("contributes");
  private final JsonNode grammar = read(contributes.at("/grammars/0/path").asString());

  @Test
  void itsPartsNameEachOther() {
    assertThat(contributes.at("/grammars/0/scopeName")).isEqualTo(grammar.get("scopeName"));
    assertThat(contributes.at("/grammars/0/language")).isEqualTo(contributes.at("/languages/0/id"));
    // IntelliJ refuses a configuration without this.
    assertThat(read(contributes.at("/languages/0/configuration").asString()).has("comments"))
        .isTrue();
    assertThat(grammar.findValuesAsString("include"))
        .allMatch(rule -> grammar.get("repository").has(rule.substring(1)));
  }

  /** IntelliJ compiles patterns with Joni, and silently drops one that Joni refuses. */
  @Test
  void everyPatternCompilesAsIntelliJCompilesIt() {
    assertThat(patterns())
        .isNotEmpty()
        .allSatisfy(
            pattern -> {
              byte[] bytes = pattern.getBytes(UTF_8);
              assertThat(
                      new Regex(
                          bytes, 0, bytes.length, Option.CAPTURE_GROUP, UTF8Encoding.INSTANCE))
                  .isNotNull();
            });
  }

  @Test
  void itKnowsEveryWordOfTheLanguage() throws IOException {
    String lexer =
        Files.readString(
            DocPage.ROOT.resolve("dsl-grammar/src/main/antlr4/dev/sluice/dsl/antlr/Flow.g4"));
    assertThat(
            Pattern.compile(": '([a-zA-Z]+)' ;")
                .matcher(lexer)
                .results()
                .map(word -> word.group(1)))
        .isNotEmpty()
        .isSubsetOf(String.join(" ", patterns()).split("[(|)]", -1));
  }

  private List<String> patterns() {
    return Stream.of("match", "begin", "end")
        .flatMap(key -> grammar.findValuesAsString(key).stream())
        .toList();
  }

  private static JsonNode read(String file) {
    return JsonMapper.shared().readTree(BUNDLE.resolve(file));
  }
}
