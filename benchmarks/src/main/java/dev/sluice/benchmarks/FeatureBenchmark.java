package dev.sluice.benchmarks;

import dev.sluice.Each;
import dev.sluice.Engine;
import dev.sluice.History;
import dev.sluice.Input;
import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.OpenPause;
import dev.sluice.Pause;
import dev.sluice.Retry;
import dev.sluice.Route;
import dev.sluice.Run;
import dev.sluice.Subflow;
import dev.sluice.Workflow;
import dev.sluice.jdbc.JdbcEngine;
import dev.sluice.json.JsonReply;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Each feature at two sizes and on two engines, to show whether its cost grows with the work. */
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 2, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class FeatureBenchmark extends Timed {
  /** What is repeated {@code size} times in one run. */
  public enum Feature {
    HISTORY,
    JSON_REPLY,
    CHILDREN,
    RETRIES,
    PAUSES
  }

  @Param public Feature feature;

  @Param({"100", "1000"})
  public int size;

  @Param({"memory", "sqlite"})
  public String store;

  private Scratch scratch;
  private Engine engine;
  private IntSupplier run;

  @Workflow(start = "turn")
  static final class Chat {
    record Turn(String text, int number, boolean last) {}

    @Node(routeOn = "last")
    @Loop(max = 1_000)
    @Route(when = "true", to = Route.END)
    @Route(when = Route.DEFAULT, to = "turn")
    Turn turn(@Input int turns, @History("turn") List<Turn> earlier) {
      return new Turn(
          "a line of the conversation", earlier.size() + 1, earlier.size() + 1 == turns);
    }
  }

  @Workflow(start = "ask")
  static final class Form {
    record Line(String product, int count, Optional<String> note) {}

    record Order(List<Line> lines) {}

    @Node
    @Pause(response = Order.class)
    String ask(String question) {
      return question;
    }
  }

  @Workflow(start = "chain")
  static final class Parent {
    @Node
    @Each
    @Subflow
    Chain10 chain() {
      return new Chain10();
    }
  }

  @Workflow(start = "fetch")
  static final class Flaky {
    @Node
    @Retry(on = IOException.class, attempts = 1_000, delay = "0s")
    int fetch(int attempts, NodeContext context) throws IOException {
      if (context.attempt() < attempts) {
        throw new IOException("not yet");
      }
      return context.attempt();
    }
  }

  @Workflow(start = "rate")
  static final class Survey {
    @Node
    @Each
    @Pause(response = Integer.class)
    int rate(int item) {
      return item;
    }
  }

  @Setup
  public void open() throws IOException {
    scratch = new Scratch();
    engine =
        store.equals("memory") ? Engine.inMemory() : JdbcEngine.sqlite(scratch.file("runs.db"));
    run = runOf(feature, size, engine);
    if (run.getAsInt() != size) {
      throw new IllegalStateException(feature + " did not do its work " + size + " times");
    }
  }

  static IntSupplier runOf(Feature feature, int size, Engine engine) {
    List<Integer> items = IntStream.range(0, size).boxed().toList();
    String order =
        "{\"lines\":["
            + String.join(",", Collections.nCopies(size, "{\"product\":\"socks\",\"count\":2}"))
            + "]}";
    ChatFlow chat = ChatFlow.create(new Chat(), engine);
    FormFlow form = FormFlow.create(new Form(), engine);
    ParentFlow parent = ParentFlow.create(new Parent(), engine);
    FlakyFlow flaky = FlakyFlow.create(new Flaky(), engine);
    SurveyFlow survey = SurveyFlow.create(new Survey(), engine);
    return switch (feature) {
      case HISTORY -> () -> chat.call(size).number();
      case JSON_REPLY ->
          () ->
              form.reply(form.run("which?").pauses().get(0).id(), JsonReply.of(order))
                  .result()
                  .lines()
                  .size();
      case CHILDREN -> () -> parent.call(items).size();
      case RETRIES -> () -> flaky.call(size);
      case PAUSES -> () -> answerAll(survey, survey.run(items));
    };
  }

  private static int answerAll(SurveyFlow survey, Run<List<Integer>> asking) {
    Run<List<Integer>> run = asking;
    for (OpenPause pause : asking.pauses()) {
      run = survey.replyToRate(pause.id(), 5);
    }
    return run.result().size();
  }

  @Benchmark
  public int run() {
    return run.getAsInt();
  }

  @TearDown
  public void close() throws IOException {
    engine.close();
    scratch.close();
  }
}
