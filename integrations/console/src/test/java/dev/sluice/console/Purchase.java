package dev.sluice.console;

import dev.sluice.InvalidReplyException;
import dev.sluice.Node;
import dev.sluice.Pause;
import dev.sluice.Workflow;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A pause whose reply has a field of every kind. */
@Workflow(start = "order")
class Purchase {
  enum Speed {
    SLOW,
    FAST
  }

  record Line(String article, long quantity, BigDecimal price) {
    Line {
      if (quantity < 1) {
        throw new InvalidReplyException("quantity", "order at least one");
      }
    }
  }

  record Address(String street, Optional<Address> forwardTo) {}

  sealed interface Payment {}

  record Card(String holder) implements Payment {}

  record Invoice(LocalDate due) implements Payment {}

  record Split(Payment first, Payment second) implements Payment {}

  record Cash() implements Payment {}

  record Order(
      Speed speed,
      Address address,
      List<Line> lines,
      List<Payment> payments,
      Map<String, Integer> costCentres,
      Optional<Boolean> gift,
      Optional<Duration> holdFor,
      Optional<Instant> notBefore) {}

  record Need(String team, List<String> articles) {}

  @Node
  @Pause(response = Order.class)
  Need order() {
    return new Need("Support", List.of("Headset", "Desk lamp"));
  }
}
