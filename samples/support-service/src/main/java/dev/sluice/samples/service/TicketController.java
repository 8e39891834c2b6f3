package dev.sluice.samples.service;

import dev.sluice.InvalidInputException;
import dev.sluice.InvalidReplyException;
import dev.sluice.OpenPause;
import dev.sluice.PauseClosedException;
import dev.sluice.Run;
import dev.sluice.SluiceException;
import dev.sluice.json.JsonReply;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

@RestController
class TicketController {
  /** What a client sees of a run. */
  record TicketView(
      String id, Run.Status status, List<ReviewView> reviews, @Nullable String outcome) {
    static TicketView of(Run<?> run) {
      return new TicketView(
          run.id(),
          run.status(),
          run.pauses().stream().map(ReviewView::of).toList(),
          run.status() == Run.Status.COMPLETED ? String.valueOf(run.result()) : null);
    }
  }

  /** A draft that waits for a person. */
  record ReviewView(String id, String ticket, String draft) {
    static ReviewView of(OpenPause pause) {
      return new ReviewView(pause.id(), pause.runId(), String.valueOf(pause.question()));
    }
  }

  private final SupportFlow flow;

  TicketController(SupportFlow flow) {
    this.flow = flow;
  }

  @PostMapping(path = "/tickets", consumes = MediaType.APPLICATION_JSON_VALUE)
  SseEmitter open(@RequestBody String ticket) {
    Turn turn = new Turn();
    flow.withListener(turn).start(flow.readInput(JsonReply.of(ticket)));
    return turn.events();
  }

  @PostMapping(path = "/reviews/{id}", consumes = MediaType.APPLICATION_JSON_VALUE)
  SseEmitter review(@PathVariable String id, @RequestBody String review) {
    Turn turn = new Turn();
    flow.withListener(turn).startReply(id, JsonReply.of(review));
    return turn.events();
  }

  @GetMapping("/tickets/{id}")
  ResponseEntity<TicketView> find(@PathVariable String id) {
    return ResponseEntity.of(flow.find(id).map(TicketView::of));
  }

  @ExceptionHandler({InvalidInputException.class, InvalidReplyException.class})
  ProblemDetail refused(SluiceException e) {
    return ProblemDetail.forStatusAndDetail(HttpStatus.BAD_REQUEST, e.getMessage());
  }

  @ExceptionHandler
  ProblemDetail closed(PauseClosedException e) {
    return ProblemDetail.forStatusAndDetail(HttpStatus.CONFLICT, e.getMessage());
  }
}
