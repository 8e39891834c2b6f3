package dev.sluice.jdbc;

import dev.sluice.Each;
import dev.sluice.From;
import dev.sluice.History;
import dev.sluice.Join;
import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.Pause;
import dev.sluice.Subflow;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Probe;
import java.util.List;
import java.util.Locale;

/** Four branches: items, a child, a loop and a pause. */
@Workflow(start = "plan")
final class Survey extends Probe {
  static final String RESULT = "[A, B, C, D] draft, polish [round1, round2, round3] yes";

  @Node(next = {"visit", "write", "round", "ask"})
  List<String> plan() {
    called("plan");
    return List.of("a", "b", "c", "d");
  }

  @Node(next = "report")
  @Each(parallelism = 2)
  String visit(String site) {
    return called(site).toUpperCase(Locale.ROOT);
  }

  @Node(next = "report")
  @Subflow
  Writing write() {
    return new Writing(this);
  }

  @Node(next = "round")
  @Loop(max = 3, otherwise = "report")
  String round(NodeContext ctx) {
    return called("round" + ctx.visit());
  }

  @Node(next = "report")
  @Pause(response = String.class, check = "isPolite")
  String ask() {
    return called("ask");
  }

  void isPolite(String question, String reply) {
    if (reply.endsWith("!")) {
      throw new IllegalArgumentException("no shouting at '" + question + "'");
    }
  }

  @Node
  @Join
  String report(
      @From("visit") List<String> sites,
      @From("write") String text,
      @History("round") List<String> rounds,
      @From("ask") String reply) {
    called("report");
    return sites + " " + text + " " + rounds + " " + reply;
  }

  @Workflow(start = "draft")
  static final class Writing {
    private final Survey survey;

    Writing(Survey survey) {
      this.survey = survey;
    }

    @Node(next = "polish")
    String draft() {
      return survey.called("draft");
    }

    @Node
    String polish(String draft) {
      return draft + ", " + survey.called("polish");
    }
  }
}
