package dev.sluice.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.samples.support.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.net.URI;
import java.net.URLConnection;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs each sample as a person at a terminal would. */
class SamplesTest {
  private static String run(String command, String... typed) throws IOException {
    StringWriter out = new StringWriter();
    StringReader in = new StringReader(String.join("\n", typed));
    Samples.run(List.of(command.split(" ")), Map.of(), in, new PrintWriter(out));
    return out.toString();
  }

  @ParameterizedTest
  @ValueSource(strings = {"refund", "refund --flow"})
  void anApprovedRefundIsPaidOnceThroughAnOutage(String command) throws IOException {
    assertThat(run(command, "perhaps", "y"))
        .containsSubsequence(
            "HIGH -> approve",
            "Refund $250? [y/n]",
            "Refund $250? [y/n]",
            "attempt 1 failed",
            "attempt 2 failed",
            "Result: Paid[",
            "and paid [#1: $250 for order 1042]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"refund --no", "refund 10000"})
  void aDeclinedOrFraudulentRefundIsNeverPaid(String command) throws IOException {
    assertThat(run(command)).contains("Result: Rejected[", "got 0 requests");
  }

  @Test
  void aStoredRefundIsStartedByOneProcessAndApprovedByAnother(@TempDir Path folder)
      throws Exception {
    String stored = "--stored=" + folder.resolve("refunds.db");

    assertThat(inNewProcess("refund", "300", stored))
        .contains("HIGH -> approve", "The claim waits")
        .doesNotContain("Result");
    assertThat(inNewProcess("refund", stored, "--yes"))
        .containsSubsequence(
            "Refund $300? yes", "Result: Paid[", "and paid [#1: $300 for order 1042]")
        .doesNotContain("assess");
  }

  private static String inNewProcess(String... args) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Samples.class.getName()));
    command.addAll(List.of(args));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), Charset.defaultCharset());
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  @Test
  void aSmallRefundNeedsNoApproval() throws IOException {
    assertThat(run("refund 20")).contains("LOW -> pay", "Result: Paid[").doesNotContain("?");
  }

  @Test
  void generatedCodeIsRepairedFromTheCompilersErrors() throws IOException {
    assertThat(run("codegen"))
        .containsSubsequence("';' expected", "lossy conversion", "Result: class Mean { double of");
  }

  @Test
  void aModelThatNeverLearnsGetsThreeTries() throws IOException {
    assertThat(run("codegen --stubborn")).contains("Result: // None of 3 drafts compiled");
  }

  @Test
  void aMessageThatSoftensInTimeIsSentUnasked() throws IOException {
    assertThat(run("tone Obviously it is your fault"))
        .contains("Result: It seems it is unfortunate");
  }

  @Test
  void aPersonTakesOverAfterThreeTriesAndMustBePoliteToo() throws IOException {
    assertThat(run("tone", "Just stop complaining.", "We are on it."))
        .containsSubsequence(
            "has had its 3 rounds", "Please reword", "Refused", "Result: We are on it.");
  }

  @Test
  void theWeatherCallBacksOffAndHonoursRetryAfter() throws IOException {
    assertThat(run("weather"))
        .containsSubsequence(
            "503", "503", "429 too many requests; again in 1000 ms", "Result: Oslo: snow");
  }

  @Test
  void anUnknownCityIsNotRetried() throws IOException {
    assertThat(run("weather Atlantis"))
        .contains("Result: No forecast for Atlantis: 404")
        .doesNotContain("again");
  }

  @Test
  void aReportHasItsSectionsInThePlansOrderEachResearchedOnItsOwn() throws IOException {
    assertThat(run("research"))
        .contains(
            """
            # Sluice gates
            ## Design
            A gate slides in a frame. A screw or a winch lifts it.
            ## Purpose
            A sluice controls the flow of water. It can hold a level or drain a field.
            ## Upkeep (needs more sources)
            Silt must be cleared from the sill.\
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "order --yes    | shipped 3 [card is good, 10 in stock, approved]",
        "order --no     | refused: declined",
        "order 11       | refused: 10 in stock",
        "order --stolen | refused: stolen card"
      })
  void anOrderShipsOnlyIfAllThreeChecksPass(String command, String result) throws IOException {
    assertThat(run(command)).contains("Result: " + result);
  }

  @Test
  void eachBrokenWorkflowShowsTheErrorThatItIsNamedFor() throws IOException {
    List<String> errors = run("broken").lines().filter(line -> line.contains("error:")).toList();

    try (Stream<Path> files = Files.list(Path.of("broken"))) {
      List<String> names =
          files
              .map(file -> file.getFileName().toString().replaceAll("\\..*", ""))
              .distinct()
              .toList();
      assertThat(errors).isNotEmpty().hasSameSizeAs(names);
      for (String name : names) {
        String code = name.replaceAll("(?<=.)(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
        assertThat(errors)
            .anySatisfy(line -> assertThat(line).contains(name, "[sluice:" + code + "]"));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "refnud, Name one of the samples",
    "refund lots, whole number",
    "refund, input ended"
  })
  void aMistakeAtTheTerminalIsExplained(String command, String advice) {
    assertThatThrownBy(() -> run(command))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining(advice);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"refund", "codegen", "tone", "weather Paris", "research", "order", "coordinator"})
  void theConsoleShowsTheRunUntilEnterIsPressed(String command) throws IOException {
    StringWriter out = new StringWriter();
    StringBuilder listed = new StringBuilder();
    Reader enter =
        new StringReader("\n") {
          @Override
          public int read(char[] into, int offset, int length) throws IOException {
            Matcher link = Pattern.compile("Open (\\S+)\\?token=([\\w-]+)").matcher(out.toString());
            assertThat(link.find()).isTrue();
            URLConnection runs = URI.create(link.group(1) + "api/runs").toURL().openConnection();
            runs.setRequestProperty("Authorization", "Bearer " + link.group(2));
            try (InputStream answer = runs.getInputStream()) {
              listed.append(new String(answer.readAllBytes(), UTF_8));
            }
            return super.read(into, offset, length);
          }
        };
    Samples.run(
        List.of((command + " --console").split(" ")), Map.of(), enter, new PrintWriter(out));
    assertThat(listed).containsPattern("dev.sluice.samples.+(PAUSED|COMPLETED|FAILED)");
  }
}
