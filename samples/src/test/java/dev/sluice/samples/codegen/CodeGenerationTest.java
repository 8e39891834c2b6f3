package dev.sluice.samples.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.testing.SluiceTest;
import dev.sluice.testing.TestEngine;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

@SluiceTest(jsonRoundTrip = true)
class CodeGenerationTest {
  @Test
  void theModelSeesEveryEarlierErrorUntilTheLoopEnds(TestEngine engine) {
    List<List<String>> shown = new ArrayList<>();
    CodeGeneration.Model model =
        (task, errors) -> {
          shown.add(errors);
          return "draft";
        };
    CodeGenerationFlow flow = CodeGenerationFlow.create(new CodeGeneration(model), engine);
    engine.force("validate").toReturn(new CodeGeneration.Checked("draft", List.of("no")));

    flow.call("a task");

    assertThat(shown).containsExactly(List.of(), List.of("no"), List.of("no", "no"));
    assertThat(engine.lastTrail().path()).endsWith("validate", "giveUp");
  }
}
