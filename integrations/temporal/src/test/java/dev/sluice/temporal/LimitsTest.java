package dev.sluice.temporal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.Each;
import dev.sluice.From;
import dev.sluice.History;
import dev.sluice.Input;
import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.Pause;
import dev.sluice.Run;
import dev.sluice.UnstorableValueException;
import dev.sluice.Workflow;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What comes near Temporal's limits works, and what is past them fails with its reason. */
class LimitsTest extends OnTemporal {
  /** Returns text that does not compress. */
  private static String noise(int length, long seed) {
    byte[] bytes = new byte[length / 4 * 3];
    new Random(seed).nextBytes(bytes);
    return Base64.getEncoder().encodeToString(bytes);
  }

  private static void assertTooLarge(Run<?> run, String what) {
    assertThat(run.failure().type()).isEqualTo(UnstorableValueException.class.getName());
    assertThat(run.failure().message()).contains(what, "1900000");
  }

  @Workflow(start = "echo")
  static final class Echo {
    @Node
    String echo(String text) {
      if (text.startsWith("throw")) {
        throw new IllegalStateException("\ud800" + text.repeat(1_000_000));
      }
      return text.equals("more") ? "x".repeat(2_000_000) : text;
    }
  }

  @Test
  void aMegabyteOfAnyTextComesBackEqual() {
    String text = "\0\ud800\"\t\n😀" + noise(1 << 20, 0);

    assertThat(EchoFlow.create(new Echo(), worker()).call(text)).isEqualTo(text);
  }

  @Test
  void anInputOrAnOutputThatIsTooLargeIsRefusedAndAMessageIsCutShort() {
    EchoFlow flow = EchoFlow.create(new Echo(), clientOnly(OPTIONS));
    EchoFlow.create(new Echo(), worker());

    assertThatThrownBy(() -> flow.run("id", "x".repeat(2_000_000)))
        .isInstanceOf(UnstorableValueException.class)
        .hasMessageContaining("the input");
    assertThat(flow.find("id")).isEmpty();
    assertTooLarge(flow.run("more"), "the output of 'echo'");
    assertThat(flow.run("throw").failure().message()).startsWith("\ud800throw").hasSize(10_000);
  }

  @Workflow(start = "make")
  static final class Pages {
    @Node(next = "count")
    @Each
    String make(int length) {
      return "x".repeat(length);
    }

    @Node(next = "read")
    int count(@Input List<Integer> lengths) {
      return lengths.size();
    }

    @Node
    int read(@From("make") List<String> pages) {
      return pages.size();
    }
  }

  @Test
  void aNodeIsPassedOnlyWhatItReadsAndFailsIfThatIsTooLarge() {
    Run<Integer> run = PagesFlow.create(new Pages(), worker()).run(List.of(1_000_000, 1_000_000));

    assertTooLarge(run, "what 'read' reads");
  }

  @Workflow(start = "make")
  static final class Bulky {
    @Node
    @Each
    String make(int length) {
      return "x".repeat(length);
    }
  }

  @Test
  void aResultThatIsTooLargeFailsTheRun() {
    assertTooLarge(
        BulkyFlow.create(new Bulky(), worker()).run(List.of(1_000_000, 1_000_000)), "the result");
  }

  record Survey(String preamble, List<Integer> questions) {}

  @Workflow(start = "ask")
  static final class Asking {
    @Node
    @Each(of = "questions")
    @Pause(response = Integer.class)
    String ask(int question, @Input Survey survey) {
      return survey.preamble() + question;
    }
  }

  @Test
  void callsAndQuestionsThatTogetherExceedOneMessageAreSentInSeveral() {
    Survey survey = new Survey("x".repeat(700_000), List.of(0, 1, 2, 3, 4, 5, 6));

    Run<List<Integer>> run = AskingFlow.create(new Asking(), worker()).run(survey);

    assertThat(run.pauses())
        .map(pause -> String.valueOf(pause.question()).substring(700_000))
        .containsExactlyInAnyOrder("0", "1", "2", "3", "4", "5", "6");
  }

  @Workflow(start = "grow")
  static final class Hoard {
    @Node(next = "grow")
    @Loop(max = 100, otherwise = "count")
    String grow(NodeContext ctx) {
      return noise(1_500_000, ctx.visit());
    }

    @Node
    int count(@History("grow") List<String> all) {
      return all.size();
    }
  }

  @Test
  void aRunWhoseStateCannotBeCarriedFailsBeforeTemporalEndsIt() {
    Run<Integer> run = HoardFlow.create(new Hoard(), worker()).run(null);

    assertTooLarge(run, "cannot continue as new");
  }
}
