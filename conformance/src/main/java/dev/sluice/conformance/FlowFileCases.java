package dev.sluice.conformance;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Failure;
import dev.sluice.From;
import dev.sluice.NodeTimeoutException;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Probe;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** A graph from a file runs as one from annotations does. */
abstract class FlowFileCases extends EngineCases {
  record Cart(List<String> items) {}

  record Decision(boolean approved) {}

  @Workflow(flow = "Checkout.flow")
  static final class Checkout extends Probe {
    String price(String item) {
      return called(item);
    }

    String unpriced(String item, Failure failure) {
      return item + " x" + failure.attempts();
    }

    String approve(Cart cart) {
      return cart.items() + "?";
    }

    Optional<Decision> nothingToPay(String question) {
      return question.equals("[]?") ? Optional.of(new Decision(true)) : Optional.empty();
    }

    List<String> total(@From("price") List<String> prices) {
      return prices;
    }

    String charge(List<String> prices) {
      return called("charge") + " " + prices;
    }

    String reject() {
      return "reject";
    }

    String invoice(Failure failure) {
      return "invoice after " + failure.type();
    }
  }

  private static final Cart CART = new Cart(List.of("tea", "jam"));

  private final Checkout nodes = new Checkout();

  private CheckoutFlow checkout() {
    return CheckoutFlow.create(nodes, engine());
  }

  @Test
  void itemsAreRetriedBesideAPauseAndJoinedBeforeADelay() {
    nodes.failNext("tea", 1);
    nodes.failNext("jam", 2);
    CheckoutFlow flow = checkout();
    String id = flow.startReply(onlyPause(flow.run(CART)).id(), new Decision(true)).id();

    time().advanceToTimer(ofMinutes(5));

    assertThat(finished(flow, id).result()).isEqualTo("charge [tea, jam x2]");
  }

  @Test
  void aReplyIsRouted() {
    CheckoutFlow flow = checkout();

    assertThat(flow.replyToApprove(onlyPause(flow.run(CART)).id(), new Decision(false)).result())
        .isEqualTo("reject");
  }

  @Test
  void aPauseExpires() {
    CheckoutFlow flow = checkout();
    String id = flow.run(CART).id();

    time().advanceToTimer(ofDays(2));

    assertThat(finished(flow, id).result()).isEqualTo("reject");
  }

  @Test
  void aTimeoutGoesToItsHandler() {
    nodes.hold("charge");
    CheckoutFlow flow = checkout();
    String id = flow.start(new Cart(List.of())).id();
    time().advanceToTimer(ofMinutes(5));
    nodes.awaitCalls("charge");

    time().advanceToTimer(ofSeconds(3));

    assertThat(finished(flow, id).result())
        .isEqualTo("invoice after " + NodeTimeoutException.class.getName());
  }
}
