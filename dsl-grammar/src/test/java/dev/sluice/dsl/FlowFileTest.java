package dev.sluice.dsl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.dsl.Statement.Chain;
import dev.sluice.dsl.Statement.Router;
import dev.sluice.dsl.Statement.Setting;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FlowFileTest {
  private static final String PLAIN =
      "start -> a\nroute a {\n  X -> (b, c)\n  default -> end\n}\nretry b on E, F attempts 2\n";

  @ParameterizedTest
  @EnumSource(Keyword.class)
  void theExamplesThatErrorsShowAreValid(Keyword keyword) {
    assertThat(parse(keyword.example())).hasSize(1);
  }

  @Test
  void aByteOrderMarkAndLineEndingsChangeNothing() {
    assertThat(parse("\uFEFF" + PLAIN.replace("\n", "\r\n"))).isEqualTo(parse(PLAIN));
    assertThat(parse(PLAIN.replace("\n", "\r"))).isEqualTo(parse(PLAIN));
    assertThat(parse(PLAIN.strip().replace(' ', '\t'))).isEqualTo(parse(PLAIN));
    assertThat(parse(PLAIN.replace(' ', '\u00A0'))).isEqualTo(parse(PLAIN));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "start->a;route a{X->(b,c) default->end};retry b on E,F attempts 2",
        "start -> a # why\n// more\nroute a\n{ X -> (b, c), default -> end, }\nretry b on E, F attempts 2",
        "start\n-> a\nroute a {\nX -> (\n  b,\n  c\n)\ndefault ->\n  end\n}\nretry b\n  on E,\n    F\n  attempts 2"
      })
  void layoutIsFree(String text) {
    assertThat(withoutSpans(parse(text))).isEqualTo(withoutSpans(parse(PLAIN)));
  }

  @Test
  void columnsCountCodePointsInAnyScript() {
    Chain chain = (Chain) parse("\t𠮷田 -> जाँच").get(0);

    assertThat(chain.steps())
        .containsExactly(
            List.of(new Word("𠮷田", false, new Span(1, 2, 2))),
            List.of(new Word("जाँच", false, new Span(1, 8, 4))));
  }

  @Test
  void keywordsCanNameNodesAndLabels() {
    List<Statement> statements =
        parse(
            "retry -> route\nretry retry\ndelay delay 1s\nroute by by by {\n retry, end -> loop\n error -> fail\n}");

    assertThat(statements)
        .hasExactlyElementsOfTypes(Chain.class, Setting.class, Setting.class, Router.class);
    assertThat(((Router) statements.get(3)).cases()).hasSize(2);
  }

  @Test
  void aQuotedLabelIsTextAndNeverAKeyword() {
    Router router =
        (Router) parse("route a { \"default\", \"#\\\"\\\\\\n\" -> b  default -> c }").get(0);

    assertThat(router.cases().get(0).labels())
        .extracting(Word::text)
        .containsExactly("default", "#\"\\\n");
    assertThat(router.cases().get(0).labels()).noneMatch(label -> label.is("default"));
  }

  @Test
  void optionsComeInAnyOrder() {
    Setting pause = (Setting) parse("pause a auto m -> b response x.Y expires PT0.5S").get(0);

    Map<String, String> options = new HashMap<>();
    pause.options().forEach((key, words) -> options.put(key, words.get(0).text()));
    assertThat(options)
        .isEqualTo(Map.of("auto", "m", "->", "b", "response", "x.Y", "expires", "PT0.5S"));
  }

  @Test
  void aFileAtTheSizeLimitIsRead() {
    String line = "a -> b\n";
    int lines = FlowFile.MAX_BYTES / line.length();

    assertThat(parse(line.repeat(lines))).hasSize(lines);
  }

  private static String withoutSpans(List<Statement> statements) {
    return statements.toString().replaceAll("Span\\[[^]]*]", "");
  }

  private static List<Statement> parse(String text) {
    FlowFile file = FlowFile.parse(text.getBytes(UTF_8));
    assertThat(file.errors()).isEmpty();
    return file.statements();
  }
}
