package dev.sluice.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import dev.sluice.Node;
import dev.sluice.Workflow;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.platform.testkit.engine.Events;

class SluiceExtensionTest {
  private static final Set<TestEngine> ENGINES = new HashSet<>();

  @Workflow(start = "wake")
  static class Morning {
    @Node(next = "eat")
    void wake() {}

    @Node
    String eat() {
      return "toast";
    }
  }

  /** Run only by the test below: build tools leave static nested classes out. */
  @SluiceTest
  static class Example {
    private MorningFlow flow;

    @BeforeEach
    void create(TestEngine engine) {
      flow = MorningFlow.create(new Morning(), engine);
      ENGINES.add(engine);
    }

    @Test
    void passes(TestEngine engine) {
      assertThat(engine.workflows()).hasSize(1);
    }

    @Test
    void fails() {
      assertThat(flow.call()).isEqualTo("eggs");
    }
  }

  @Test
  void eachTestHasItsOwnEngineAndAFailureShowsItsPath() {
    ENGINES.clear();
    Events tests =
        EngineTestKit.engine("junit-jupiter")
            .selectors(selectClass(Example.class))
            .execute()
            .testEvents();

    tests.assertStatistics(counts -> counts.succeeded(1).failed(1));
    Throwable failure =
        tests
            .failed()
            .list()
            .get(0)
            .getRequiredPayload(TestExecutionResult.class)
            .getThrowable()
            .orElseThrow();
    assertThat(failure.getSuppressed())
        .extracting(Throwable::getMessage)
        .containsExactly("dev.sluice.testing.SluiceExtensionTest.Morning took wake -> eat");
    assertThat(ENGINES)
        .hasSize(2)
        .allSatisfy(
            engine ->
                assertThatThrownBy(() -> MorningFlow.create(new Morning(), engine))
                    .hasMessage("the engine is closed"));
  }
}
