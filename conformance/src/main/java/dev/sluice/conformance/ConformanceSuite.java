package dev.sluice.conformance;

import dev.sluice.conformance.harness.Harness;
import org.junit.jupiter.api.Nested;

/**
 * Every case, for one kind of engine:
 *
 * <pre>{@code
 * class InMemoryConformanceTest extends ConformanceSuite {
 *   InMemoryConformanceTest() {
 *     super(Engine::inMemory);
 *   }
 * }
 * }</pre>
 */
public abstract class ConformanceSuite {
  private final Harness harness;

  /** Runs the cases on the engines that this harness opens. */
  protected ConformanceSuite(Harness harness) {
    this.harness = harness;
  }

  @Nested
  final class DataFlow extends DataFlowCases {
    @Override
    Harness harness() {
      return harness;
    }
  }

  @Nested
  final class Routers extends RouterCases {
    @Override
    Harness harness() {
      return harness;
    }
  }

  @Nested
  final class Loops extends LoopCases {
    @Override
    Harness harness() {
      return harness;
    }
  }

  @Nested
  final class Retries extends RetryCases {
    @Override
    Harness harness() {
      return harness;
    }
  }

  @Nested
  final class Backoff extends BackoffCases {
    @Override
    Harness harness() {
      return harness;
    }
  }

  @Nested
  final class Deadlines extends DeadlineCases {
    @Override
    Harness harness() {
      return harness;
    }
  }

  @Nested
  final class Timeouts extends TimeoutCases {
    @Override
    Harness harness() {
      return harness;
    }
  }

  @Nested
  final class Errors extends ErrorCases {
    @Override
    Harness harness() {
      return harness;
    }
  }

  @Nested
  final class Contexts extends ContextCases {
    @Override
    Harness harness() {
      return harness;
    }
  }

  @Nested
  final class Pauses extends PauseCases {
    @Override
    Harness harness() {
      return harness;
    }
  }

  @Nested
  final class Replies extends ReplyCases {
    @Override
    Harness harness() {
      return harness;
    }
  }

  @Nested
  final class Forks extends ForkCases {
    @Override
    Harness harness() {
      return harness;
    }
  }

  @Nested
  final class Branches extends BranchCases {
    @Override
    Harness harness() {
      return harness;
    }
  }

  @Nested
  final class CancellingOthers extends CancelOthersCases {
    @Override
    Harness harness() {
      return harness;
    }
  }

  @Nested
  final class Items extends EachCases {
    @Override
    Harness harness() {
      return harness;
    }
  }

  @Nested
  final class Subflows extends SubflowCases {
    @Override
    Harness harness() {
      return harness;
    }
  }

  @Nested
  final class Lifecycle extends LifecycleCases {
    @Override
    Harness harness() {
      return harness;
    }
  }

  @Nested
  final class Listeners extends ListenerCases {
    @Override
    Harness harness() {
      return harness;
    }
  }

  @Nested
  final class Listing extends ListingCases {
    @Override
    Harness harness() {
      return harness;
    }
  }

  @Nested
  final class UserExecutors extends ExecutorCases {
    @Override
    Harness harness() {
      return harness;
    }
  }

  @Nested
  final class FlowFiles extends FlowFileCases {
    @Override
    Harness harness() {
      return harness;
    }
  }
}
