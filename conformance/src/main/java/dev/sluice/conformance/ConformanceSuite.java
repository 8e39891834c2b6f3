package dev.sluice.conformance;

import dev.sluice.conformance.harness.Harness;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Every case, for one kind of engine. A subclass says how that engine is opened. */
public abstract class ConformanceSuite {
  @RegisterExtension private final BeforeEachCallback handsOverHarness;

  /** Runs the cases on the engines that this harness opens. */
  protected ConformanceSuite(Harness harness) {
    handsOverHarness =
        context -> {
          if (context.getRequiredTestInstance() instanceof EngineCases cases) {
            cases.runOn(harness);
          }
        };
  }

  @Nested
  final class DataFlow extends DataFlowCases {}

  @Nested
  final class Routers extends RouterCases {}

  @Nested
  final class Loops extends LoopCases {}

  @Nested
  final class Retries extends RetryCases {}

  @Nested
  final class Backoff extends BackoffCases {}

  @Nested
  final class Deadlines extends DeadlineCases {}

  @Nested
  final class Timeouts extends TimeoutCases {}

  @Nested
  final class Stragglers extends StragglerCases {}

  @Nested
  final class Errors extends ErrorCases {}

  @Nested
  final class Contexts extends ContextCases {}

  @Nested
  final class Pauses extends PauseCases {}

  @Nested
  final class Replies extends ReplyCases {}

  @Nested
  final class Forks extends ForkCases {}

  @Nested
  final class Branches extends BranchCases {}

  @Nested
  final class CancellingOthers extends CancelOthersCases {}

  @Nested
  final class Items extends EachCases {}

  @Nested
  final class Subflows extends SubflowCases {}

  @Nested
  final class Lifecycle extends LifecycleCases {}

  @Nested
  final class Listeners extends ListenerCases {}

  @Nested
  final class Listing extends ListingCases {}

  @Nested
  final class UserExecutors extends ExecutorCases {}

  @Nested
  final class FlowFiles extends FlowFileCases {}
}
