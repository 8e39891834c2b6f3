package dev.sluice.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.Each;
import dev.sluice.Failure;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.OnError;
import dev.sluice.OpenPause;
import dev.sluice.Pause;
import dev.sluice.Retry;
import dev.sluice.UnstorableValueException;
import dev.sluice.Workflow;
import dev.sluice.values.ValueOptions;
import java.io.IOException;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

@SluiceTest(jsonRoundTrip = true)
class RoundTripTest {
  record Note(String text) {}

  @Workflow(start = "first")
  static class Relay {
    final List<Note> seen = new CopyOnWriteArrayList<>();

    private Note see(Note note) {
      seen.add(note);
      return note;
    }

    @Node(next = "second")
    List<Note> first(Note input) {
      return List.of(see(input));
    }

    @Node(next = "ask")
    @Each
    @Retry(on = IOException.class)
    Note second(Note item, NodeContext context) throws IOException {
      Note recorded = context.step("look", Note.class, () -> see(item));
      if (context.attempt() == 1) {
        throw new IOException("again");
      }
      return see(recorded);
    }

    @Node
    @Pause(response = Note.class)
    Note ask(List<Note> results) {
      return see(results.get(0));
    }
  }

  @Workflow(start = "open")
  static class Unstorable {
    @Node
    Thread open() {
      return Thread.currentThread();
    }
  }

  @Workflow(start = "fail")
  static class Handled {
    @Node
    @OnError(on = IOException.class, to = "handle")
    boolean fail() throws IOException {
      throw new IOException("down");
    }

    @Node
    boolean handle(Failure failure) {
      return failure.cause().isPresent();
    }
  }

  @Workflow(start = "repeat")
  static class Wordy {
    @Node
    String repeat(Integer times) {
      return "x".repeat(times);
    }
  }

  @Test
  void everyKindOfValueArrivesAsAnEqualCopy(TestEngine engine) {
    Relay relay = new Relay();
    RelayFlow flow = RelayFlow.create(relay, engine);
    Note note = new Note("hello");

    OpenPause pause = flow.run(note).pauses().get(0);
    relay.seen.add((Note) pause.question());
    relay.seen.add(flow.replyToAsk(pause.id(), note).result());
    relay.seen.add(note);

    Set<Note> objects = Collections.newSetFromMap(new IdentityHashMap<>());
    objects.addAll(relay.seen);
    assertThat(relay.seen).containsOnly(note).hasSize(7);
    assertThat(objects.size()).isEqualTo(7);
  }

  @Test
  void aTypeThatCannotBeStoredIsRefusedAtCreation(TestEngine engine) {
    assertThatThrownBy(() -> UnstorableFlow.create(new Unstorable(), engine))
        .isInstanceOf(UnstorableValueException.class)
        .hasMessageContaining("'open'");
  }

  @Test
  @SluiceTest
  void aMethodMayTurnItOff(TestEngine engine) {
    assertThat(UnstorableFlow.create(new Unstorable(), engine).call())
        .isSameAs(Thread.currentThread());
  }

  @Test
  void aValueThatCannotBeStoredFailsItsNode() {
    try (TestEngine engine =
        TestEngine.withJsonRoundTrip(ValueOptions.defaults().withMaxValueBytes(100))) {
      WordyFlow flow = WordyFlow.create(new Wordy(), engine);
      assertThat(flow.call(50)).hasSize(50);
      assertThatThrownBy(() -> flow.call(200))
          .hasCauseInstanceOf(UnstorableValueException.class)
          .hasMessageContaining("'repeat'");
    }
  }

  @Test
  void aHandlerGetsTheExceptionAsItDoesInTheProcessThatThrewIt(TestEngine engine) {
    assertThat(HandledFlow.create(new Handled(), engine).call()).isTrue();
  }
}
