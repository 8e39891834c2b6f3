package dev.sluice.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.processor.diagnostic.Code;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each folder under {@code cases} is named for a code, and holds workflows that deserve it. */
class ErrorCasesTest {

  static List<Case> cases() throws IOException {
    return Case.under("cases");
  }

  @ParameterizedTest
  @MethodSource("cases")
  void reportsTheExpectedErrorsAndNoOther(Case bad) throws IOException {
    List<String> errors = bad.build().headlines();
    if (Case.REWRITE) {
      Files.write(bad.beside(".errors"), errors);
    }

    assertThat(errors).containsExactlyElementsOf(Files.readAllLines(bad.beside(".errors")));
    assertThat(errors)
        .isNotEmpty()
        .allSatisfy(
            error ->
                assertThat(error)
                    .endsWith("[sluice:" + bad.java().getParent().getFileName() + "]"));
  }

  @ParameterizedTest
  @EnumSource(Code.class)
  void everyCodeHasACaseInEachSyntaxThatCanCauseIt(Code code) throws IOException {
    List<Case> cases = Case.under("cases/" + code.id());

    assertThat(cases).anyMatch(bad -> Files.exists(bad.beside(".flow")));
    if (code != Code.SYNTAX && code != Code.MIXED_SOURCES) {
      assertThat(cases).anyMatch(bad -> !Files.exists(bad.beside(".flow")));
    }
  }
}
