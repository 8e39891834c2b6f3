package dev.sluice.processor.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.processor.analysis.Analysis;
import dev.sluice.processor.diagnostic.Diagnostic;
import dev.sluice.processor.model.Sketch;
import dev.sluice.processor.model.Syntax;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class GraphChecksTest {
  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "/sketches/sound.txt", delimiter = '|')
  void aSoundWorkflowHasNoErrors(String what, String sketch) {
    assertThat(check(sketch, Syntax.FLOW)).as(what).isEmpty();
  }

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "/sketches/unsound.txt", delimiter = '|')
  void eachMistakeGivesOneErrorAtItsPlace(String what, String sketch, String errors) {
    for (Syntax syntax : Syntax.values()) {
      assertThat(check(sketch, syntax))
          .as(what)
          .map(error -> error.code().id() + " at " + error.place())
          .containsExactlyInAnyOrder(errors.split(", ", -1));
    }
  }

  @Test
  void aCollisionShowsBothPathsAndTheFixInTheSyntaxOfTheWorkflow() {
    String sketch = "start: a b / a: next a2 / a2: next m / b: next m / m:";

    assertThat(check(sketch, Syntax.FLOW).get(0).hint())
        .contains("start -> a -> a2 -> m", "start -> b -> m", "`join m`");
    assertThat(check(sketch, Syntax.ANNOTATIONS).get(0).hint()).contains("`@Join` to 'm'");
  }

  @Test
  void aCycleIsPrintedAsItsShortestPath() {
    String sketch = "start: a / a: route b; default c / b: next c / c: route a; default end";

    assertThat(check(sketch, Syntax.FLOW))
        .map(Diagnostic::message)
        .containsExactly("nothing bounds the cycle a -> c -> a");
  }

  @Test
  void aMistypedNameGetsTheNearestAsASuggestion() {
    assertThat(check("start: a / a: next aprove / approve:", Syntax.FLOW).get(0).hint())
        .endsWith("Did you mean 'approve'?");
  }

  private static List<Diagnostic> check(String sketch, Syntax syntax) {
    return GraphChecks.run(Analysis.of(Sketch.of(sketch, syntax)));
  }
}
