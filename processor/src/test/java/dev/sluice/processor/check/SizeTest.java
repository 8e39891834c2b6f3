package dev.sluice.processor.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.processor.analysis.Analysis;
import dev.sluice.processor.lower.Lowering;
import dev.sluice.processor.model.Sketch;
import dev.sluice.processor.model.WorkflowModel;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SizeTest {
  /** Each shape is four nodes. # is the number of its copy, and + and - those beside it. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "a#: next b# / b#: next c#; from a# / c#: next d# / d#: next a+; from a0",
        "a#: next b# c# / b#: next d# / c#: next d# / d#: join; next a+; from b#; from c#",
        "a#: next b# c#; loop 2 otherwise a+ / b#: next d# / c#: next d# / d#: join; route a#; default a+; from b#",
        "a#: next b# a+ / b#: next c# / c#: next d# / d#: join; next d-; from c#",
        "a#: next b#; loop 9 per a- / b#: route a+; default c# / c#: next d#; from b# / d#: route a#; default d-"
      })
  void theLargestWorkflowIsCheckedAndLowered(String shape) {
    int copies = WorkflowModel.MAX_NODES / 4;
    IntFunction<String> copy =
        i ->
            shape
                .replace("a+", i < copies - 1 ? "a" + (i + 1) : shape.contains("d-") ? "d#" : "end")
                .replace("a-", i > 0 ? "a" + (i - 1) : "run")
                .replace("d-", i > 0 ? "d" + (i - 1) : "end")
                .replace("#", String.valueOf(i));
    Analysis analysis =
        Sketch.analyse(
            IntStream.range(0, copies)
                .mapToObj(copy)
                .collect(Collectors.joining(" / ", "start: a0 / ", "")));
    assertThat(GraphChecks.run(analysis)).isEmpty();
    assertThat(Lowering.of(analysis).nodes()).hasSize(WorkflowModel.MAX_NODES);
  }

  @Test
  void aMistakeInEveryLoopIsReportedAsOftenAsCompilersShow() {
    String shape =
        " / f%1$d: loop 2; next a%1$d b%1$d / a%1$d: void / b%1$d: route f%1$d; default f%2$d";
    String loops =
        IntStream.range(0, 120)
            .mapToObj(i -> shape.formatted(i, i + 1))
            .collect(Collectors.joining());
    assertThat(GraphChecks.run(Sketch.analyse("start: f0" + loops + " / f120:")))
        .hasSize(100)
        .allMatch(error -> error.message().startsWith("a loop can start"));
  }
}
