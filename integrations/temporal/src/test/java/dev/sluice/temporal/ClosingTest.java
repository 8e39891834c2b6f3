package dev.sluice.temporal;

import static dev.sluice.conformance.harness.Waits.until;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.Engine;
import dev.sluice.Node;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Probe;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

/** What a node can do in the grace period of its engine. */
@EnabledIf(value = Server.IS_REAL, disabledReason = Server.NO_HANDOVER)
class ClosingTest extends OnTemporal {
  @Workflow(start = "quote")
  static final class Supplier {
    @Node
    String quote() {
      return "ten";
    }
  }

  @Workflow(start = "buy")
  static final class Buyer extends Probe {
    private final SupplierFlow supplier;

    Buyer(Engine engine) {
      supplier = SupplierFlow.create(new Supplier(), engine);
    }

    @Node
    String buy() {
      return called("buy") + " for " + supplier.call();
    }
  }

  @Test
  void aRunningNodeFinishesAndCanStillCallAnotherWorkflow() {
    Engine first = worker(OPTIONS.withCloseGrace(Duration.ofMinutes(1)));
    Buyer nodes = new Buyer(first);
    nodes.hold("buy");
    BuyerFlow flow = BuyerFlow.create(nodes, first);
    String id = flow.start().id();
    nodes.awaitCalls("buy");
    Engine second = worker();
    Buyer successor = new Buyer(second);
    BuyerFlow elsewhere = BuyerFlow.create(successor, second);

    beginToClose(first);
    nodes.release("buy");

    assertThat(elsewhere.await(id, Duration.ofMinutes(2)).result()).isEqualTo("buy for ten");
    assertThat(successor.calls()).isEmpty();
    until(() -> assertThatThrownBy(() -> flow.find(id)).hasMessage("the engine is closed"));
  }
}
