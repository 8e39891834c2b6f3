package dev.sluice.conformance;

import static dev.sluice.Run.Status.CANCELLED;
import static dev.sluice.Run.Status.COMPLETED;
import static dev.sluice.Run.Status.PAUSED;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.sluice.Node;
import dev.sluice.OpenPause;
import dev.sluice.Page;
import dev.sluice.Pause;
import dev.sluice.Query;
import dev.sluice.Run;
import dev.sluice.Workflow;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Listing runs and open pauses, a page at a time. */
abstract class ListingCases extends EngineCases {
  @Workflow(start = "ask")
  static final class Ticket {
    @Node
    @Pause(response = String.class)
    String ask(String question) {
      return question;
    }
  }

  @Workflow(start = "ask")
  static final class Poll {
    @Node
    @Pause(response = Integer.class)
    String ask(String question) {
      return question;
    }
  }

  /** Opens the tickets t1 to t5, in that order, and then the poll p1. */
  private TicketFlow openTicketsAndAPoll() {
    TicketFlow tickets = TicketFlow.create(new Ticket(), engine());
    for (int n = 1; n <= 5; n++) {
      tickets.run("t" + n, "help");
      time().advance(ofSeconds(1));
    }
    PollFlow.create(new Poll(), engine()).run("p1", "how many");
    return tickets;
  }

  @Test
  void runsComeNewestFirstAndTheLastPageHasNoCursor() {
    openTicketsAndAPoll();

    assertThat(pages(Query.all().withLimit(4), this::runIds))
        .containsExactly(List.of("p1", "t5", "t4", "t3"), List.of("t2", "t1"));
    assertThat(pages(Query.all().withLimit(3), this::runIds)).hasSize(2);
  }

  @Test
  void pausesComeOldestFirst() {
    TicketFlow tickets = openTicketsAndAPoll();
    tickets.cancel("t2");
    Query ofTickets = Query.all().withWorkflow(tickets.graph().name()).withLimit(3);

    assertThat(pages(ofTickets, this::pausedRunIds))
        .containsExactly(List.of("t1", "t3", "t4"), List.of("t5"));
  }

  @Test
  void runsAreFilteredByWorkflowAndStatus() {
    TicketFlow tickets = openTicketsAndAPoll();
    tickets.cancel("t2");
    tickets.reply(onlyPause(tickets.find("t4").orElseThrow()).id(), "done");
    Query paused = Query.all().withStatus(PAUSED);

    assertThat(runIds(paused).items()).containsExactly("p1", "t5", "t3", "t1");
    assertThat(runIds(paused.withWorkflow(tickets.graph().name())).items())
        .containsExactly("t5", "t3", "t1");
    assertThat(runIds(Query.all().withStatus(COMPLETED)).items()).containsExactly("t4");
    assertThat(runIds(Query.all().withStatus(CANCELLED)).items()).containsExactly("t2");
    assertThat(runIds(Query.all().withWorkflow("no.such.Workflow")).items()).isEmpty();
  }

  @Test
  void aCursorHoldsItsPlaceWhileRunsStartAndPausesClose() {
    TicketFlow tickets = openTicketsAndAPoll();
    Query firstTwo = Query.all().withLimit(2);
    String afterRuns = engine().runs(firstTwo).next().orElseThrow();
    Page<OpenPause> pauses = engine().pauses(firstTwo);

    tickets.run("t6", "help");
    pauses.items().forEach(pause -> tickets.reply(pause.id(), "done"));

    assertThat(runIds(firstTwo.withAfter(afterRuns)).items()).containsExactly("t4", "t3");
    assertThat(pausedRunIds(firstTwo.withAfter(pauses.next().orElseThrow())).items())
        .containsExactly("t3", "t4");
  }

  @Test
  void aCursorThatTheEngineNeverGaveIsRefused() {
    Query query = Query.all().withAfter("not a cursor");

    assertThatIllegalArgumentException().isThrownBy(() -> engine().runs(query));
    assertThatIllegalArgumentException().isThrownBy(() -> engine().pauses(query));
  }

  private Page<String> runIds(Query query) {
    Page<Run<?>> page = engine().runs(query);
    return new Page<>(page.items().stream().map(Run::id).toList(), page.next());
  }

  private Page<String> pausedRunIds(Query query) {
    Page<OpenPause> page = engine().pauses(query);
    return new Page<>(page.items().stream().map(OpenPause::runId).toList(), page.next());
  }

  private static List<List<String>> pages(Query query, Function<Query, Page<String>> list) {
    Page<String> page = list.apply(query);
    List<List<String>> pages = new ArrayList<>(List.of(page.items()));
    while (page.next().isPresent()) {
      page = list.apply(query.withAfter(page.next().get()));
      pages.add(page.items());
    }
    return pages;
  }
}
