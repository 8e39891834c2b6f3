package dev.sluice.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.NodeContext;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

@SluiceTest
class FakeNodeContextTest {
  @Test
  void aRetryKeepsTheKeyAndSkipsFinishedSteps(FakeNodeContext first) {
    AtomicInteger charges = new AtomicInteger();
    first.step("charge", Integer.class, charges::incrementAndGet);
    first.emit("charged");

    FakeNodeContext second = first.nextAttempt();

    assertThat(second.step("charge", Integer.class, charges::incrementAndGet)).isEqualTo(1);
    assertThat(second.step("charge", Integer.class, charges::incrementAndGet)).isEqualTo(2);
    assertThat(second.attempt()).isEqualTo(2);
    assertThat(second.idempotencyKey())
        .isEqualTo(first.idempotencyKey())
        .isNotEqualTo(FakeNodeContext.create().idempotencyKey());
    assertThat(first.emitted()).containsExactly("charged");
    assertThat(second.emitted()).isEmpty();
  }

  @Test
  void aCancelRunsEachHookOnceAndEndsTheAttempt(FakeNodeContext context) {
    List<String> ran = new ArrayList<>();
    context.onCancel(() -> ran.add("before"));
    assertThat(ran).isEmpty();

    context.cancel();
    context.onCancel(() -> ran.add("after"));
    context.emit("late");

    assertThat(ran).containsExactly("before", "after");
    assertThat(context.emitted()).isEmpty();
    assertThatThrownBy(() -> context.step("late", String.class, () -> ""))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void aTestMayChooseTheRunAndTheVisit() {
    NodeContext context = FakeNodeContext.create("order-7", 3);
    assertThat(context.runId()).isEqualTo("order-7");
    assertThat(context.visit()).isEqualTo(3);
    assertThatThrownBy(() -> FakeNodeContext.create("order-7", 0)).hasMessageContaining("from 1");
  }
}
