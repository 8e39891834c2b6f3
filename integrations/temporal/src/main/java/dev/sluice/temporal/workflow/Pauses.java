package dev.sluice.temporal.workflow;

import static java.util.Objects.requireNonNull;

import dev.sluice.scheduler.PlanNode;
import dev.sluice.scheduler.Underway;
import dev.sluice.scheduler.Visit;
import dev.sluice.temporal.wire.PauseIds;
import dev.sluice.temporal.wire.Value;
import dev.sluice.temporal.wire.View;
import dev.sluice.temporal.wire.View.Question;
import dev.sluice.temporal.wire.Wire;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The open pauses of a run. */
final class Pauses {
  private final Driver driver;
  private final NavigableMap<Long, Open> byTicket = new TreeMap<>();
  private final Map<String, Open> byId = new HashMap<>();

  Pauses(Driver driver) {
    this.driver = driver;
  }

  Question open(Visit visit, long ticket, @Nullable Instant expiresAt) {
    PlanNode node = visit.node();
    Question question =
        new Question(
            ticket,
            PauseIds.of(driver.start, ticket),
            node.path(),
            visit.item(),
            Value.of(visit.question()),
            requireNonNull(node.pause()).schema(),
            expiresAt);
    Open pause = new Open(visit, question);
    visit.attach(pause);
    byTicket.put(ticket, pause);
    byId.put(question.id(), pause);
    return question;
  }

  boolean isEmpty() {
    return byId.isEmpty();
  }

  /** Returns whether a pause takes a reply now. The deadline decides, however late its timer is. */
  boolean takesReply(String id) {
    Open pause = byId.get(id);
    return pause != null && (pause.expiry == null || Command.now().isBefore(pause.expiry.due));
  }

  /** Closes a pause and returns its visit, or null if it was not open. */
  @Nullable Visit close(String id) {
    Open pause = byId.get(id);
    if (pause == null) {
      return null;
    }
    driver.stop(pause.visit, false);
    return pause.visit;
  }

  View addOne(View view, String id) {
    Open pause = byId.get(id);
    return pause == null ? view : with(view, List.of(pause.question), false);
  }

  /**
   * Adds as many pauses as fit in a payload, from the first whose ticket is above {@code after}.
   */
  View addPage(View view, long after) {
    List<Question> page = new ArrayList<>();
    int bytes = 0;
    for (Open pause : byTicket.tailMap(after, false).values()) {
      bytes += Wire.sizeOf(Wire.write(pause.question));
      if (bytes > Wire.MAX_BYTES && !page.isEmpty()) {
        return with(view, page, true);
      }
      page.add(pause.question);
    }
    return with(view, page, false);
  }

  private static View with(View view, List<Question> pauses, boolean more) {
    return new View(view.status(), view.result(), view.fault(), pauses, more);
  }

  private final class Open implements Effect {
    final Visit visit;
    final Question question;
    final @Nullable Wait expiry;

    Open(Visit visit, Question question) {
      this.visit = visit;
      this.question = question;
      this.expiry =
          question.expiresAt() == null ? null : new Wait(driver, visit, question.expiresAt());
    }

    @Override
    public void stop() {
      byTicket.remove(question.ticket());
      byId.remove(question.id());
      if (expiry != null) {
        expiry.stop();
      }
    }

    @Override
    public Underway saved() {
      return new Underway(question.expiresAt(), Long.toString(question.ticket()), false, 0);
    }
  }
}
