package dev.sluice.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** No file crashes the processor, or keeps it busy for long. */
class HostileFileTest {

  @Test
  void randomStatementsAreAcceptedOrGetErrorsWithACode() throws IOException {
    Random random = new Random(1);
    int accepted = 0;
    for (int round = 0; round < 1_000; round++) {
      byte[] choices = new byte[1 + 5 * random.nextInt(8)];
      random.nextBytes(choices);
      List<String> errors = FlowFuzzer.process(FlowFuzzer.statements(choices));
      assertThat(errors).noneMatch(error -> error.contains("[sluice:syntax]"));
      accepted += errors.isEmpty() ? 1 : 0;
    }
    assertThat(accepted).isBetween(100, 900);
  }

  /** The fuzzer starts from these. Add each file that it fails on. */
  static List<Path> seeds() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/fuzz/seeds"))) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aSeedIsAcceptedOnlyIfItsNameSaysThatItIsSound(Path seed) throws IOException {
    List<String> errors = FlowFuzzer.process(Files.readAllBytes(seed));
    assertThat(errors.isEmpty())
        .as("%s", errors)
        .isEqualTo(seed.getFileName().toString().startsWith("sound-"));
  }

  /** The middle part is repeated, with its number, until the file has nearly the largest size. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      start -> a;                 | import p%d.*; error a on X%<d -> b; |
      start -> a;                 | error a on X%d -> b;                |
      start -> a;                 | error a on Exception -> x%d;        |
      start -> a; retry a on X    | , java.io.X%d                       |
      start -> h; route h {       | X%d -> a;                           | }
      start -> a; route a {       | x%d -> y%<d;                        | }
      start -> a; route a {       | x%d -> a; default -> a;             | }
      start -> a                  | -> x%d                              |
      start -> x                  | %d                                  |
      start -> a; result x        | .x%d                                |
      start -> a; timeout a 1     | %d                                  | s
      """)
  void aHugeFileGetsAnError(String head, String repeated, String tail) throws IOException {
    StringBuilder text = new StringBuilder(head);
    for (int i = 0; text.length() < 1_000_000; i++) {
      text.append(repeated.formatted(i));
    }
    text.append(Objects.toString(tail, ""));

    assertThat(FlowFuzzer.process(text.toString().getBytes(UTF_8))).isNotEmpty();
  }

  @Test
  void twoHugeNamesThatAreAlikeGetErrors() throws IOException {
    String name = "x".repeat(500_000);

    assertThat(FlowFuzzer.process((name + "1 -> " + name + "2").getBytes(UTF_8))).isNotEmpty();
  }
}
