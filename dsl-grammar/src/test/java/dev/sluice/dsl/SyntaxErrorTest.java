package dev.sluice.dsl;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SyntaxErrorTest {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '%',
      textBlock =
          """
          a => b                                | 1:3 `=>` is not an arrow
          a → b                                 | 1:3 `→` is not an arrow
          retry --> b                           | 1:7 `-->` is not an arrow
          a ->                                  | 1:5 expected the name of a node after `->`, but the line ends
          a ->¶b -> c                           | 1:5 expected the name of a node after `->`, but the line ends
          a                                     | 1:2 expected `->` after `a`, but the line ends
          -> a                                  | 1:1 expected a statement, but found `->`
          start a                               | 1:7 expected `->` after `start`, but found `a`
          a -> b c                              | 1:8 expected `->` after `b`, but found `c`
          a -> b, c                             | 1:7 several nodes need parentheses around them
          a, b -> c                             | 1:2 several nodes need parentheses around them
          a -> (b, c                            | 1:11 expected `,` or `)` after `c`, but the line ends
          a -> (b, (c, d))                      | 1:10 expected the name of a node after `,`, but found `(`
          a -> start                            | 1:6 `start` cannot stand here
          a -> end -> b                         | 1:6 nothing can follow `end`
          default -> a                          | 1:1 `default` belongs inside the braces of a route
          send-mail -> b                        | 1:5 `-` has no meaning here
          a -> 🙂                               | 1:6 the character U+1F642 (SLIGHTLY SMILING FACE) has no meaning here
          /* why¶ */ a -> b                     | 1:1 a .flow file has no `/* */` comments
          Retry a                               | 1:1 `Retry` begins no statement, and no `->` follows it
          retry                                 | 1:6 expected the name of a node after `retry`, but the line ends
          retry a atempts 3                     | 1:9 `retry` has no option `atempts`
          retry a attempts=3                    | 1:17 `=` has no meaning here
          retry a attempts                      | 1:17 expected a number after `attempts`, but the line ends
          retry a on E on F                     | 1:14 `on` is given twice in this statement
          retry a on                            | 1:11 expected a type after `on`, but the line ends
          retry a delay 3 s                     | 1:17 `3` and its unit must be one word
          timeout a 3 s                         | 1:13 `3` and its unit must be one word
          timeout 3s                            | 1:9 expected the name of a node after `timeout`, but found `3s`
          pause a response List<X>              | 1:22 `<` has no meaning here
          error a on E                          | 1:13 expected `->` after `E`, but the line ends
          join a, b                             | 1:7 `join` takes one node
          a -> {b, c} -> d                      | 1:6 `{` has no meaning here
          route a {¶X -> {b, c}¶}               | 2:6 `{` has no meaning here
          }                                     | 1:1 this `}` closes nothing
          route a {¶X -> b¶c -> d -> e¶join e   | 1:9 this `{` is never closed
          route a {¶X -> b¶route b { Y -> c }   | 1:9 this `{` is never closed
          route a¶X, Y -> b¶default -> c¶}      | 1:8 expected `by` or `{` after `a`, but the line ends
          Route a {¶X -> b¶default -> c¶}       | 1:1 `Route` begins no statement, and no `->` follows it
          route a on f { default -> c }         | 1:9 expected `by` or `{` after `a`, but found `on`
          route a {¶X -> b¶join b¶Y -> c¶}      | 3:1 a `join` statement cannot be inside the braces of a route
          route a { Default -> b }              | 1:11 `Default` is read as a label, so this router has no default route
          route a { else -> b }                 | 1:11 `else` is read as a label, so this router has no default route
          route a { * -> b }                    | 1:11 `*` is not a label
          route a {¶“x y” -> b¶}                | 2:1 this text is in curly quotes
          route a { “x y” -> b }                | 1:11 this text is in curly quotes
          route a { 'x' -> b }                  | 1:11 this text is in single quotes
          route a {¶"x -> b¶}                   | 2:1 this text has no closing quote
          route a { "\\d" -> b }                | 1:11 this text has a backslash that begins no escape
          route a { needs review -> b }         | 1:17 expected `->` after `needs`, but found `review`
          route a { X -> b, c }                 | 1:20 several nodes need parentheses around them
          route a { X -> b -> c }               | 1:18 expected the end of the case after `b`, but found `->`
          route a {¶retry => b¶}                | 2:7 `=>` is not an arrow
          route a {¶error: b¶}                  | 2:6 `:` has no meaning here
          """)
  void oneMistakeIsOneErrorThatNamesIt(String text, String expected) {
    assertThat(errors(text.replace('¶', '\n').getBytes(UTF_8))).containsExactly(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      textBlock =
          """
          for each x in xs a          | Use `each`.
          switch (a) { X -> b }       | Use `route`.
          catch a E -> h              | Use `error`.
          a -> b if X                 | Use `route`.
          a -[X]-> b                  | Use `route`.
          node a                      | Remove the line.
          a timeout 5s                | `timeout a`
          each a in items             | Write `of` in its place.
          each a of plan.items        | Write only `items`.
          route a.f { X -> b }        | `route a by f`
          route a by f:               | `route node by field {
          route a { when X -> b }     | Write only `LABEL -> node`.
          route a { X -> b -> c }     | the edge from `b` below
          join (a, b) -> c            | `join c`
          timeout (a, b) 5s           | a statement for each
          timeout a 5s -> b           | `error a on dev.sluice.NodeTimeoutException
          a -> b & c                  | `a -> (b, c)`
          b <- a                      | `a -> b`
          -- why                      | `#`
          loop a 3                    | `max 3`
          retry a IOException         | `on IOException`
          retry a Attempts 3          | Did you mean `attempts`?
          retry a backoff 2           | Write `factor` in its place.
          retry a jitter 20%          | 0.2
          retry a on E timeout 5s     | Begin a line with `timeout a`.
          retry a attempts 3, delay 1s | Remove the comma.
          pause a Ok                  | `response Ok`
          pause a timeout 2d          | Write `expires` in its place.
          error on E -> h             | `error node on
          """)
  void aHabitFromElsewhereIsOneErrorThatGivesTheFix(String text, String fix) {
    assertThat(FlowFile.parse(text.getBytes(UTF_8)).errors())
        .map(SyntaxError::hint)
        .singleElement()
        .asString()
        .contains(fix);
  }

  @Test
  void everyMistakeIsReportedAndTheRestIsStillRead() {
    FlowFile file =
        FlowFile.parse(
            "a => b\nb -> c\nroute c {\n X > d\n Y\n}\ntimeout c\njoin d".getBytes(UTF_8));

    assertThat(file.errors()).extracting(error -> error.span().line()).containsExactly(1, 4, 5, 7);
    assertThat(file.statements()).hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM"})
  void utf16IsNamed(String charset) {
    assertThat(errors("start -> a".getBytes(Charset.forName(charset))))
        .singleElement()
        .asString()
        .contains("UTF-16");
  }

  @Test
  void aStrayZeroByteIsNotTakenForUtf16() {
    assertThat(errors("start -> a\0".getBytes(UTF_8)))
        .containsExactly("1:11 the character U+0000 (NULL) has no meaning here");
  }

  @Test
  void anotherEncodingIsReportedWhereItShows() {
    assertThat(errors("start -> a\na -> café".getBytes(ISO_8859_1)))
        .containsExactly("2:9 the file is not in UTF-8");
  }

  @Test
  void aFileOverTheLimitIsRefused() {
    assertThat(errors(" ".repeat(FlowFile.MAX_BYTES + 1).getBytes(UTF_8)))
        .singleElement()
        .asString()
        .contains("larger than 1 MiB");
  }

  @ParameterizedTest
  @ValueSource(strings = {"(", "{", "}", "route a {\n", "a.", "-", "/*", "\"", "=> ", "a -> (b,\n"})
  void endlessRepetitionGivesAFewErrors(String piece) {
    assertThat(errors(piece.repeat(100_000).getBytes(UTF_8))).hasSizeBetween(1, 50);
  }

  @Test
  void randomWordsGiveErrorsInsideTheText() {
    List<String> words =
        List.of(
            "a start end fail default route retry pause loop error each import result delay on by max overlap -> -> , . * ( ) { } \n \n ; \" \"x\" 3s => “ # []"
                .split(" ", -1));
    Random random = new Random(1);
    for (int round = 0; round < 20_000; round++) {
      String text =
          random
              .ints(random.nextInt(12), 0, words.size())
              .mapToObj(words::get)
              .collect(Collectors.joining(" "));
      FlowFile file = FlowFile.parse(text.getBytes(UTF_8));
      for (SyntaxError error : file.errors()) {
        Span span = error.span();
        assertThat(span.column())
            .as(text)
            .isBetween(1, file.lines().get(span.line() - 1).length() + 1);
        assertThat(error.message()).as(text).doesNotContain("EOF", "\n");
      }
    }
  }

  private static List<String> errors(byte[] bytes) {
    return FlowFile.parse(bytes).errors().stream()
        .map(error -> error.span().line() + ":" + error.span().column() + " " + error.message())
        .toList();
  }
}
