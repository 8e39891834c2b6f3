package dev.sluice.samples.service;

import dev.sluice.From;
import dev.sluice.History;
import dev.sluice.Input;
import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.Pause;
import dev.sluice.Route;
import dev.sluice.Timeout;
import dev.sluice.Workflow;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

@Component
@Workflow(start = "draft")
class Support {
  record Ticket(String customer, String question) {}

  record Review(boolean approved, Optional<String> note) {}

  private final ScriptedModel model;

  Support(ScriptedModel model) {
    this.model = model;
  }

  @Node(next = "review")
  @Loop(max = 3, otherwise = "escalate")
  @Timeout("30s")
  String draft(@Input Ticket ticket, @History("review") List<Review> reviews, NodeContext context)
      throws InterruptedException {
    List<String> notes = reviews.stream().flatMap(review -> review.note().stream()).toList();
    return model.answer(ticket, notes, context::emit);
  }

  @Node(routeOn = "approved")
  @Pause(response = Review.class, expires = "48h", onExpiry = "escalate")
  @Route(when = "true", to = "send")
  @Route(when = Route.DEFAULT, to = "draft")
  String review(String draft) {
    return draft;
  }

  @Node
  String send(@From("draft") String draft) {
    return "Sent: " + draft;
  }

  @Node
  String escalate(@Input Ticket ticket) {
    return "A colleague will write to " + ticket.customer() + ".";
  }
}
