package dev.sluice.samples.service;

import dev.sluice.RunEvent;
import dev.sluice.RunListener;
import java.io.IOException;
import java.time.Duration;
import org.springframework.http.MediaType;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

/**
 * Streams a run to one client until it pauses or ends. A client that leaves does not stop the run.
 */
final class Turn implements RunListener {
  record Token(Object text) {}

  private final SseEmitter events = new SseEmitter(Duration.ofMinutes(5).toMillis());
  private volatile boolean over;

  Turn() {
    events.onCompletion(() -> over = true);
  }

  SseEmitter events() {
    return events;
  }

  @Override
  public void onEvent(RunEvent event) {
    if (event instanceof RunEvent.Emitted emitted) {
      send("token", new Token(emitted.value()));
    } else if (event instanceof RunEvent.Paused paused) {
      send("review", TicketController.ReviewView.of(paused.pause()));
    } else if (event instanceof RunEvent.RunEnded ended) {
      send("end", TicketController.TicketView.of(ended.run()));
    }
  }

  private void send(String name, Object data) {
    try {
      if (!over) {
        events.send(SseEmitter.event().name(name).data(data, MediaType.APPLICATION_JSON));
      }
    } catch (IOException clientLeft) {
      over = true;
    }
  }

  @Override
  public void onIdle(String workflow, String runId) {
    if (!over) {
      over = true;
      events.complete();
    }
  }
}
