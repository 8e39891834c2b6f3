package dev.sluice.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Failure;
import dev.sluice.From;
import dev.sluice.History;
import dev.sluice.Input;
import dev.sluice.Loop;
import dev.sluice.LoopLimitException;
import dev.sluice.NoRouteException;
import dev.sluice.Node;
import dev.sluice.OnError;
import dev.sluice.Retry;
import dev.sluice.Route;
import dev.sluice.Run;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Outage;
import dev.sluice.conformance.harness.Probe;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where a failure goes, and what it tells. */
abstract class ErrorCases extends EngineCases {
  @Workflow(start = "load")
  static final class Guarded extends Probe {
    @Node
    @Retry(on = IOException.class, attempts = 2, delay = "0ms")
    @OnError(on = FileNotFoundException.class, to = "create")
    @OnError(on = IOException.class, to = "degrade")
    @OnError(on = Outage.class, to = "alert")
    String load(String trouble) throws IOException {
      return switch (trouble) {
        case "missing" -> throw new FileNotFoundException("a.txt");
        case "wrapped" -> throw new UncheckedIOException("b.txt", new FileNotFoundException());
        case "broken" -> throw new IOException("disk");
        case "bug" -> throw new IllegalArgumentException("oops", new ArithmeticException("root"));
        default -> called(trouble);
      };
    }

    @Node
    String create(Failure failure) {
      return "create " + failure.message();
    }

    @Node
    String degrade(Failure failure, @From("load") Optional<String> loaded) {
      return "degrade %s %d %s %s"
          .formatted(failure.node(), failure.attempts(), failure.type(), loaded.orElse("-"));
    }

    @Node(next = Route.FAIL)
    void alert() {
      called("alert");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "fine, fine",
    "missing, create a.txt",
    "wrapped, create b.txt",
    "broken, degrade load 2 java.io.IOException -"
  })
  void theFirstMatchingHandlerGetsTheFailureOnceRetriesAreUsedUp(String trouble, String result) {
    assertThat(GuardedFlow.create(new Guarded(), engine()).run(trouble).result()).isEqualTo(result);
  }

  @Test
  void aFailureThatNoHandlerMatchesFailsTheRun() {
    Run<String> run = GuardedFlow.create(new Guarded(), engine()).run("bug");

    Failure failure = assertFailed(run, "load", IllegalArgumentException.class);
    assertThat(failure.attempts()).isEqualTo(1);
    assertThat(failure.message()).isEqualTo("oops");
    assertThat(failure.stackTrace()).contains("Guarded.load", "ArithmeticException: root");
    assertThat(failure.cause()).containsInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void aHandlerMayCleanUpAndThenFailTheRun() {
    Guarded nodes = new Guarded();
    nodes.failNext("load", 1);

    assertFailed(GuardedFlow.create(nodes, engine()).run("load"), "alert", NoRouteException.class);
    assertThat(nodes.calls()).containsExactly("load", "alert");
  }

  @Test
  void aHandlerThatThrowsFailsTheRunInItsOwnName() {
    Guarded nodes = new Guarded();
    nodes.failNext("load", 1);
    nodes.failNext("alert", 1);

    assertFailed(GuardedFlow.create(nodes, engine()).run("load"), "alert", Outage.class);
  }

  @Workflow(start = "parse")
  static final class SelfCorrecting extends Probe {
    @Node
    @Loop(max = 3)
    @OnError(to = "correct")
    @Route(when = "good", to = "accept")
    @Route(when = Route.DEFAULT, to = Route.FAIL)
    String parse(@Input String text) {
      return called(text);
    }

    @Node(next = "parse")
    String correct(Failure failure) {
      called("correct");
      return failure.message();
    }

    @Node
    List<String> accept(@History({"parse", "correct"}) List<String> story) {
      return story;
    }
  }

  @Test
  void aFailedVisitLeavesNoOutputAndMayLeadBackIntoItsLoop() {
    SelfCorrecting nodes = new SelfCorrecting();
    nodes.failNext("good", 2);

    assertThat(SelfCorrectingFlow.create(nodes, engine()).run("good").result())
        .containsExactly("good #1", "good #2", "good");
  }

  @Test
  void aHandlerCatchesNeitherItsNodesRouteToFailNorItsBound() {
    SelfCorrecting nodes = new SelfCorrecting();
    SelfCorrectingFlow flow = SelfCorrectingFlow.create(nodes, engine());
    assertFailed(flow.run("bad"), "parse", NoRouteException.class);
    assertThat(nodes.count("correct")).isZero();

    nodes.failNext("good", 99);

    assertFailed(flow.run("good"), "parse", LoopLimitException.class);
    assertThat(nodes.count("correct")).isEqualTo(3);
  }
}
