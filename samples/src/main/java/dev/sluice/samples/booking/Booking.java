package dev.sluice.samples.booking;

import dev.sluice.Input;
import dev.sluice.Node;
import dev.sluice.Pause;
import dev.sluice.Route;
import dev.sluice.Workflow;
import java.time.LocalDate;
import java.util.Optional;

/**
 * Books a table. A large party needs the manager, and no argument of the model's gets round that.
 */
@Workflow(start = "approve", result = Booking.Outcome.class)
final class Booking {
  record Party(String name, LocalDate date, int guests) {
    Party {
      if (guests < 1) {
        throw new IllegalArgumentException("a party has at least one guest");
      }
    }
  }

  sealed interface Outcome {}

  record Booked(LocalDate date, int guests) implements Outcome {}

  record Declined(String reason) implements Outcome {}

  @Node
  @Pause(response = Boolean.class, auto = "small")
  @Route(when = "true", to = "book")
  @Route(when = Route.DEFAULT, to = "decline")
  Party approve(Party party) {
    return party;
  }

  Optional<Boolean> small(Party party) {
    return party.guests() <= 8 ? Optional.of(true) : Optional.empty();
  }

  @Node
  Booked book(@Input Party party) {
    return new Booked(party.date(), party.guests());
  }

  @Node
  Declined decline() {
    return new Declined("the manager has no room");
  }
}
