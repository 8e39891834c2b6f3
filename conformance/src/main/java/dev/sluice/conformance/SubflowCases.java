package dev.sluice.conformance;

import static dev.sluice.Run.Status.CANCELLED;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.Each;
import dev.sluice.Failure;
import dev.sluice.From;
import dev.sluice.History;
import dev.sluice.Input;
import dev.sluice.InvalidReplyException;
import dev.sluice.Join;
import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.NodeTimeoutException;
import dev.sluice.OnError;
import dev.sluice.OpenPause;
import dev.sluice.Pause;
import dev.sluice.Retry;
import dev.sluice.Route;
import dev.sluice.Run;
import dev.sluice.RunEvent;
import dev.sluice.Subflow;
import dev.sluice.Timeout;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Events;
import dev.sluice.conformance.harness.Outage;
import dev.sluice.conformance.harness.Probe;
import dev.sluice.json.JsonReply;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Workflows as nodes of other workflows. */
abstract class SubflowCases extends EngineCases {
  @Workflow(start = "search")
  static final class Lookup extends Probe {
    @Node(next = "summarise")
    String search(String topic) {
      return called("search") + " " + topic;
    }

    @Node
    @Retry(on = Outage.class, attempts = 2, delay = "0ms")
    String summarise(String found, @Input String topic) {
      return called("summarise") + "(" + found + ", " + topic + ")";
    }
  }

  @Workflow(start = "plan")
  static final class Briefing {
    final Lookup child = new Lookup();

    @Node(next = "research")
    String plan(String subject) {
      return subject + "s";
    }

    @Node(next = "present")
    @Subflow
    @Retry(on = Outage.class, attempts = 3, delay = "0ms", timeouts = false)
    @Timeout("1m")
    @OnError(on = NodeTimeoutException.class, to = "excuse")
    Lookup research() {
      return child;
    }

    @Node
    String present(String summary, @Input String subject) {
      return subject + ": " + summary;
    }

    @Node
    String excuse(Failure failure) {
      return failure.node() + " took too long";
    }
  }

  private static final String BRIEFED = "owl: summarise(search owls, owls)";

  private final Briefing briefing = new Briefing();

  @Test
  void aChildTakesThePreviousOutputAndItsResultGoesOn() {
    Events events = listen();

    assertThat(BriefingFlow.create(briefing, engine()).run("owl").result()).isEqualTo(BRIEFED);
    assertThat(events.of(RunEvent.NodeStarted.class))
        .extracting(RunEvent.NodeStarted::node)
        .containsSubsequence("plan", "research/search", "research/summarise", "present");
    assertThat(events.of(RunEvent.RunEnded.class)).hasSize(1);
  }

  @Test
  void aRetryGoesOnFromTheChildsFailedNodeAndTheBudgetMultipliesBothRetries() {
    briefing.child.failNext("summarise", 5);
    BriefingFlow flow = BriefingFlow.create(briefing, engine());

    assertThat(flow.run("owl").result()).isEqualTo(BRIEFED);
    assertThat(briefing.child.count("search")).isEqualTo(1);
    assertThat(briefing.child.count("summarise")).isEqualTo(6);
    assertThat(flow.graph().budget().calls()).containsEntry("research/summarise", 6L);
  }

  @Test
  void aChildsFailureIsReportedByPathAndResumedInsideTheChild() {
    briefing.child.failNext("summarise", 6);
    BriefingFlow flow = BriefingFlow.create(briefing, engine());

    Run<String> run = flow.run("owl");

    assertFailed(run, "research/summarise", Outage.class);
    assertThat(flow.resume(run.id()).result()).isEqualTo(BRIEFED);
    assertThat(briefing.child.count("search")).isEqualTo(1);
  }

  @Test
  void aTimeoutCutsOffTheWholeChild() {
    briefing.child.hold("search");
    BriefingFlow flow = BriefingFlow.create(briefing, engine());
    String id = flow.start("owl").id();
    briefing.child.awaitCalls("search");

    time().advanceToTimer(ofMinutes(1));

    assertThat(finished(flow, id).result()).isEqualTo("research took too long");
    briefing.child.awaitInterrupt("search");
    assertThat(briefing.child.count("summarise")).isZero();
  }

  @Test
  void cancellingTheParentStopsTheChild() {
    briefing.child.hold("search");
    BriefingFlow flow = BriefingFlow.create(briefing, engine());
    String id = flow.start("owl").id();
    briefing.child.awaitCalls("search");

    assertThat(flow.cancel(id).status()).isEqualTo(CANCELLED);

    briefing.child.awaitInterrupt("search");
  }

  @Workflow(start = "draft")
  static final class Section {
    @Node(next = "review")
    @Loop(max = 2)
    String draft(@Input String title, NodeContext ctx) {
      return title + ctx.visit();
    }

    @Node
    @Pause(response = Boolean.class)
    @Route(when = "true", to = "keep")
    @Route(when = Route.DEFAULT, to = "draft")
    String review(String draft) {
      return draft;
    }

    @Node
    String keep(@History("draft") List<String> drafts) {
      return String.join("+", drafts);
    }
  }

  @Workflow(start = "section")
  static final class Chapter {
    @Node
    @Each(parallelism = 1, fallback = "omit")
    @Subflow
    Section section() {
      return new Section();
    }

    String omit(String title, Failure failure) {
      return "no " + title + " from " + failure.node();
    }
  }

  @Test
  void eachChildHasItsOwnPausesCountsAndHistory() {
    ChapterFlow flow = ChapterFlow.create(new Chapter(), engine());
    Run<List<String>> run = flow.run(List.of("a", "b", "c"));
    assertThat(run.pauses()).extracting(OpenPause::node).containsOnly("section/review");

    run = flow.reply(pauseAsking(run, "c1"), false);
    run = flow.reply(pauseAsking(run, "b1"), false);
    run = flow.reply(pauseAsking(run, "c2"), false);
    run = flow.reply(pauseAsking(run, "b2"), true);
    run = flow.reply(pauseAsking(run, "a1"), JsonReply.of("true"));

    assertThat(run.result()).containsExactly("a1", "b1+b2", "no c from section/draft");
  }

  @Workflow(start = "chapter")
  static final class Book {
    @Node
    @Each
    @Subflow
    Chapter chapter() {
      return new Chapter();
    }
  }

  @Test
  void aPauseDeepInMappedChildrenIsListedByPathAndCheckedAgainstItsOwnType() {
    BookFlow flow = BookFlow.create(new Book(), engine());

    OpenPause pause = onlyPause(flow.run(List.of(List.of(), List.of("a"))));

    assertThat(pause.node()).isEqualTo("chapter/section/review");
    assertThat(pause.item()).containsExactly(1, 0);
    assertThat(pause.workflow()).isEqualTo(flow.graph().name());
    assertThatThrownBy(() -> flow.reply(pause.id(), "true"))
        .isInstanceOf(InvalidReplyException.class);
    assertThat(flow.reply(pause.id(), true).result()).containsExactly(List.of(), List.of("a1"));
  }

  @Workflow(start = {"hedge", "aside"})
  static final class Outer extends Probe {
    @Node(next = "both")
    @Subflow
    CancelOthersCases.Hedged hedge() {
      return new CancelOthersCases.Hedged();
    }

    @Node(next = "both")
    String aside() {
      return called("aside");
    }

    @Node
    @Join
    String both(@From("aside") String aside) {
      return aside;
    }
  }

  @Test
  void cancelOthersInAChildLeavesTheParentsBranchesAlone() {
    Outer nodes = new Outer();
    nodes.hold("aside");
    OuterFlow flow = OuterFlow.create(nodes, engine());
    Events events = listen();
    String id = flow.start("!").id();
    events.awaitSuccess("hedge/first");

    nodes.release("aside");

    assertThat(finished(flow, id).result()).isEqualTo("aside");
  }
}
