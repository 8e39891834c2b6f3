package dev.sluice.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each row spoils a sound workflow in one way, and says what must lead to the fix. */
class NewcomerTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '%',
      textBlock =
          """
      (start = "assess")      | %%                        | start = "
      start = "assess"        | start = "assess()"        | Did you mean 'assess'?
      when = Route.DEFAULT    | when = "default"          | `when = Route.DEFAULT`
      to = "reject"           | to = "end"                | Did you mean `Route.END`?
      to = "pay"              | to = "pay, reject"        | `{"a", "b"}`
      to = "pay"              | to = ""                   | Route.END
      "LOW"                   | "low"                     | Did you mean 'LOW'?
      "LOW"                   | "Risk.LOW"                | Did you mean 'LOW'?
      "LOW"                   | "LOW, HIGH"               | `when = {"A", "B"}`
      "LOW"                   | "amount < 100"            | test that in the method
      "true"                  | "yes"                     | Its labels are true and false.
      (routeOn = "risk")      | %%                        | `@Node(routeOn = "risk")`
      "risk"                  | "risk()"                  | Did you mean 'risk'?
      "risk"                  | "assessment.risk"         | It has 'amount' and 'risk'.
      "risk"                  | "risk", next = "pay"      | Keep the routes
      "3s"                    | "3"                       | a number and a unit
      response = Decision.class, | %%                     | `@Pause(response = Decision.class)`
      pay(@Input              | pay(                      | mark it `@Input`
      pay(@Input              | pay(@From("claim")        | `@Input`
      Outcome reject(         | private Outcome reject(   | Remove `private`.
      """)
  void inAnnotations(String right, String wrong, String fix) throws IOException {
    String source = spoil(Case.at("good/Refund").java(), right, wrong);

    assertThat(messages("Refund", source)).contains(fix);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '%',
      textBlock =
          """
      start -> assess    ¦ %%                      ¦ `start ->
      start -> assess    ¦ start: assess           ¦ Write `start -> someNode`.
      start -> assess    ¦ START -> assess         ¦ Write `start`, in lower case.
      start -> assess    ¦ start -> assess()       ¦ Remove the parentheses.
      start -> assess    ¦ package app; start -> assess ¦ The Java class gives the package
      LOW                ¦ case LOW                ¦ Write only `LABEL -> node`.
      LOW                ¦ LOW | HIGH              ¦ Put commas between labels
      LOW                ¦ amount < 100            ¦ test that in the method
      -> pay             ¦ -> pay-out              ¦ A node is named as its method is
      -> pay             ¦ -> END                  ¦ Did you mean `end`?
      default            ¦ else                    ¦ Write `default` instead.
      by risk            ¦ %%                      ¦ `route assess by risk`
      by risk            ¦ on risk                 ¦ expected `by`
      48h ->             ¦ 48h onExpiry            ¦ Write `->` in its place.
      import java.io.IOException ¦ %%              ¦ Write `import java.io.IOException`
      on IOException     ¦ on IOException.class    ¦ Leave out `.class`.
      attempts 5         ¦ attempts=5              ¦ as in `attempts 5`
      attempts           ¦ attemps                 ¦ Did you mean `attempts`?
      timeout pay        ¦ timout pay              ¦ Did you mean `timeout`?
      timeout pay        ¦ timeout                 ¦ `timeout node 3s`
      """)
  void inAFile(String right, String wrong, String fix) throws IOException {
    Case refund = Case.at("good/RefundFile");
    Files.writeString(
        folder.resolve("RefundFile.flow"), spoil(refund.beside(".flow"), right, wrong));

    assertThat(messages("RefundFile", Files.readString(refund.java()))).contains(fix);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '%',
      textBlock =
          """
      (flow = "RefundFile.flow") | %%                 | `@Workflow(flow = "RefundFile.flow")`
      flow =                     | start =            | `@Workflow(flow = "RefundFile.flow")`
      .flow"                     | "                  | `flow = "RefundFile.flow"`
      flow = "                   | flow = "src/main/  | `flow = "RefundFile.flow"`
      flow = "                   | flow = "flows/     | save it as src/main/resources/flows/RefundFile.flow
      """)
  void inNamingTheFile(String right, String wrong, String fix) throws IOException {
    String source = spoil(Case.at("good/RefundFile").java(), right, wrong);

    assertThat(messages("RefundFile", source)).contains(fix).containsOnlyOnce("[sluice:");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '%',
      textBlock =
          """
      @Each(of = "topics")    | %%                         | add `@Each(of = "topics")`
      (of = "topics")         | %%                         | returns one: `@Each(of = "topics")`
      @From("search") List<String> facts, @From("image") | List<String> facts, | Mark each with `@From("node")`.
      @From("write") String   | String                     | Other edges bring it String.
      @From("write") String   | @From("review") Review     | without it: start -> plan
      (Failure failure)       | (Exception e)              | `cause()`
      (Ok ok)                 | (String text)              | the reply to 'ask' is Ok
      byte[] image(           | java.util.concurrent.Future<byte[]> image( | Return a CompletableFuture.
      Review review(          | Optional<Review> review(   | Return Review itself
      record Review(boolean good) {} | class Review { boolean good; } | Add a method `good()`
      String brief            | String brief, int words    | put several values in a record
      "draft")                | "draft -> review")         | Name only the next node
      to = "apologise"        | to = "stop"                | write `Route.END`
      Route.DEFAULT           | "*"                        | `when = Route.DEFAULT`
      Ok.class                | Ok.class, onExpiry = "publish" | The node that follows a reply is
      """)
  void inALargerWorkflow(String right, String wrong, String fix) throws IOException {
    assertThat(messages("Article", spoil(Case.at("good/Article").java(), right, wrong)))
        .contains(fix);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      @Pause       | @Loop(max = 2) @Pause | nothing leads back to it
      delay = "1s" | delay = "2m"          | cut to `maxDelay`, which is 1m
      @OnError     | @OnError(to = "apologise") @OnError | in @OnError 2 of 2: this error edge is never taken
      """)
  void aSettingThatCanHaveNoEffectGetsANoteAndNoError(String right, String wrong, String note)
      throws IOException {
    assertThat(messages("Article", spoil(Case.at("good/Article").java(), right, wrong)))
        .contains(note)
        .doesNotContain("[sluice:");
  }

  @Test
  void aReadOfAMethodThatTheFileOmitsAsksForAnEdge() throws IOException {
    Files.writeString(folder.resolve("W.flow"), "start -> b");
    String workflow =
        "import dev.sluice.*; @Workflow(flow = \"W.flow\") class W { int a() { return 1; } void b(@From(\"a\") int a) {} }";
    assertThat(messages("W", workflow)).contains("`someNode -> a`");
  }

  @Test
  void aFinalClassWithNodesButNoWorkflowIsAnError() {
    assertThat(messages("W", "record W() { @dev.sluice.Node void a() {} }"))
        .contains("W has nodes but no @Workflow, so WFlow is not generated [sluice:bad-value]");
  }

  @Test
  void oneThatCouldBeExtendedGetsANoteUnlessItIsMeantTo() {
    String nodes = "class W<T> { @dev.sluice.Node void a() {} }";
    String heir = "@dev.sluice.Workflow(start = \"a\") class Heir extends W<String> {}";

    assertThat(messages("W", nodes))
        .contains("W has nodes but no @Workflow")
        .doesNotContain("[sluice:");
    assertThat(messages("W", "abstract " + nodes)).isEmpty();
    assertThat(messages("Heir", nodes + heir)).isEmpty();
  }

  private static String spoil(Path file, String right, String wrong) throws IOException {
    String text = Files.readString(file);
    int at = text.indexOf(right);
    return text.substring(0, at) + wrong + text.substring(at + right.length());
  }

  private String messages(String name, String source) {
    return String.join("\n", Build.of(folder, List.of(Build.source(name, source))).messages());
  }
}
