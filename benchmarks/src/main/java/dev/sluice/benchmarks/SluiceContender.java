package dev.sluice.benchmarks;

import dev.sluice.Each;
import dev.sluice.Engine;
import dev.sluice.Input;
import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.Pause;
import dev.sluice.Route;
import dev.sluice.Workflow;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;

/** Sluice on its in-memory engine, with default options. */
final class SluiceContender implements Contender {
  private final Engine engine = Engine.inMemory();

  @Override
  public IntUnaryOperator chain(int length) {
    return switch (length) {
      case 10 -> Chain10Flow.create(new Chain10(), engine)::call;
      case 100 -> Chain100Flow.create(new Chain100(), engine)::call;
      default -> throw new IllegalArgumentException("no chain of " + length + " is compiled");
    };
  }

  @Workflow(start = "add")
  static final class Counting {
    record Count(int value) {
      boolean done() {
        return value >= LOOP_END;
      }
    }

    @Node(routeOn = "done")
    @Loop(max = LOOP_END)
    @Route(when = "true", to = Route.END)
    @Route(when = Route.DEFAULT, to = "add")
    Count add(Count count) {
      return new Count(count.value() + 1);
    }
  }

  @Override
  public IntUnaryOperator loop() {
    CountingFlow flow = CountingFlow.create(new Counting(), engine);
    return input -> flow.call(new Counting.Count(input)).value();
  }

  @Workflow(start = "ask")
  static final class Asking {
    @Node(next = "add")
    @Pause(response = Integer.class)
    String ask() {
      return "how many more?";
    }

    @Node
    int add(int reply, @Input int input) {
      return input + reply;
    }
  }

  @Override
  public IntUnaryOperator pauseAndReply() {
    AskingFlow flow = AskingFlow.create(new Asking(), engine);
    return input -> flow.replyToAsk(flow.run(input).pauses().get(0).id(), REPLY).result();
  }

  @Override
  public IntUnaryOperator fanOut(int width) {
    return switch (width) {
      case 8 -> FanOut8Flow.create(new FanOut8(), engine)::call;
      case 64 -> FanOut64Flow.create(new FanOut64(), engine)::call;
      default -> throw new IllegalArgumentException("no fan-out of " + width + " is compiled");
    };
  }

  @Workflow(start = "twice")
  static final class Doubling {
    @Node
    @Each(parallelism = PARALLELISM)
    int twice(int item) {
      return 2 * item;
    }
  }

  @Override
  public UnaryOperator<List<Integer>> each() {
    return DoublingFlow.create(new Doubling(), engine)::call;
  }

  @Override
  public void close() {
    engine.close();
  }
}
