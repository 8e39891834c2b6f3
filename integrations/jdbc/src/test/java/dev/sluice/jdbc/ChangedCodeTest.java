package dev.sluice.jdbc;

import static dev.sluice.Run.Status.CANCELLED;
import static dev.sluice.Run.Status.COMPLETED;
import static dev.sluice.Run.Status.FAILED;
import static dev.sluice.conformance.harness.Waits.until;
import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.sluice.ChangedWorkflowException;
import dev.sluice.Failure;
import dev.sluice.OpenPause;
import dev.sluice.Query;
import dev.sluice.RunEvent;
import dev.sluice.Runner;
import dev.sluice.conformance.harness.Release;
import dev.sluice.values.ValueOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass
@EnumSource(TestDatabase.Kind.class)
public class ChangedCodeTest extends DatabaseCases {
  private static final String PAUSING =
      """
      record Cart(String item, int count) {}
      @Node(next = "approve") Cart first(String item) { return new Cart(item, 2); }
      @Node(next = "ship") @Pause(response = String.class) String approve(Cart cart) { return "Well?"; }
      @Node String ship(String reply, @From("first") Cart cart) { return reply + " " + cart.item(); }
      """;

  private static final String WAITING =
      """
      @Node(next = "ship") List<String> first(String item) { return List.of(item); }
      @Node @Delay("1h") @OnError(to = "sorry") String ship(List<String> items) { return "shipped " + items.get(0); }
      @Node String sorry(Failure failure) { return "sorry"; }
      """;

  private static final String STEPPING =
      """
      @Node @Retry(on = RuntimeException.class, attempts = 5, delay = "1h", maxDelay = "1h", jitter = 0) @OnError(to = "sorry")
      String first(String item, NodeContext ctx) {
        int receipt = ctx.step("charge", int.class, ctx::attempt);
        if (ctx.attempt() == 1) throw new IllegalStateException("not yet");
        return "receipt " + receipt;
      }
      @Node String sorry(Failure failure) { return "sorry"; }
      """;

  private static final Map<String, Release> COMPILED = new ConcurrentHashMap<>();

  @TempDir static Path releases;

  private JdbcEngine engine;

  ChangedCodeTest(TestDatabase.Kind kind) {
    super(kind);
  }

  private Runner<String, Object> deploy(String members) throws Exception {
    return deploy(members, ValueOptions.defaults());
  }

  private Runner<String, Object> deploy(String members, ValueOptions values) throws Exception {
    if (engine != null) {
      engine.close();
    }
    if (!COMPILED.containsKey(members)) {
      COMPILED.put(members, Release.of(releases, members));
    }
    engine = database.open(TestDatabase.on(time).withValues(values));
    return COMPILED.get(members).on(engine);
  }

  static Stream<Arguments> changesThatFit() {
    return Stream.of(
        argumentSet(
            "a node after the pause",
            PAUSING.replace("next = \"ship\"", "next = \"shout\"")
                + "@Node(next = \"ship\") String shout(String reply) { return reply + '!'; }",
            "yes! tea"),
        argumentSet(
            "a read of the input, which nothing read before",
            PAUSING
                .replace("String reply,", "String reply, @Input String input,")
                .replace("return reply", "return input"),
            "tea tea"),
        argumentSet(
            "a record that changed but is no longer needed",
            PAUSING
                .replace("int count", "long count, int more")
                .replace("item, 2", "item, 2, 3")
                .replace(", @From(\"first\") Cart cart", "")
                .replace(" + \" \" + cart.item()", ""),
            "yes"));
  }

  @ParameterizedTest
  @MethodSource("changesThatFit")
  void aPausedRunGoesOnUnder(String changed, String result) throws Exception {
    String pause = pauseOf(deploy(PAUSING).run("a", "tea"));

    assertThat(deploy(changed).reply(pause, "yes").result()).isEqualTo(result);
  }

  static Stream<Arguments> changesThatDoNot() {
    return Stream.of(
        argumentSet(
            "a renamed pause",
            PAUSING.replace("approve", "review"),
            "'approve', which no longer exists"),
        argumentSet(
            "a pause that is now a plain node",
            PAUSING.replace("@Pause(response = String.class)", ""),
            "no longer a pause"),
        argumentSet(
            "a new field",
            PAUSING
                .replace("int count", "int count, String note")
                .replace("item, 2", "item, 2, null"),
            "note"),
        argumentSet(
            "a field that is gone",
            PAUSING.replace(", int count", "").replace("item, 2", "item"),
            "count"),
        argumentSet(
            "a field of another type",
            PAUSING.replace("int count", "String count").replace("item, 2", "item, \"2\""),
            "count"),
        argumentSet(
            "a read of a new node before the pause",
            PAUSING
                    .replace("next = \"approve\"", "next = \"price\"")
                    .replace("@From(\"first\")", "@From(\"price\")")
                + "@Node(next = \"approve\") Cart price(Cart cart) { return cart; }",
            "needs the output of 'price'"),
        argumentSet(
            "a read of a node that has become a pause",
            PAUSING
                .replace("Cart first", "@Pause(response = String.class) Cart first")
                .replace("approve(Cart", "approve(String")
                .replace(
                    "Cart cart) { return reply + \" \" + cart.item()",
                    "String cart) { return cart"),
            "'first' now gives java.lang.String"));
  }

  @ParameterizedTest
  @MethodSource("changesThatDoNot")
  void aPausedRunIsLeftUntouchedUntilTheRollbackOf(String changed, String reason) throws Exception {
    String pause = pauseOf(deploy(PAUSING).run("a", "tea"));
    List<String> stored = database.contents();
    Runner<String, Object> flow = deploy(changed);

    assertThatThrownBy(() -> flow.reply(pause, "yes"))
        .isInstanceOf(ChangedWorkflowException.class)
        .hasMessageContainingAll("run 'a' of shop.Shop", reason);

    assertThat(database.contents()).isEqualTo(stored);
    assertThat(deploy(PAUSING).reply(pause, "yes").result()).isEqualTo("yes tea");
  }

  /** What the workflow's own {@code Cart} has. */
  record OldCart(String item, int count) {}

  /** Public for the workflow's next release. */
  public record NewCart(String label, long cents) {}

  @Test
  void aPausedRunGoesOnUnderAnyChangeToARecordThatHasAnUpgrade() throws Exception {
    String pause = pauseOf(deploy(PAUSING).run("a", "tea"));
    String changed =
        PAUSING
            .replace("record Cart(String item, int count) {}", "")
            .replace("Cart", NewCart.class.getCanonicalName())
            .replace("cart.item()", "cart");
    ValueOptions values =
        ValueOptions.defaults()
            .withUpgrade(
                OldCart.class, NewCart.class, old -> new NewCart(old.item(), old.count() * 150L));

    assertThat(deploy(changed, values).reply(pause, "yes").result())
        .isEqualTo("yes NewCart[label=tea, cents=300]");
  }

  static Stream<Arguments> changesToAWaitingNode() {
    String converted = WAITING.replace("next = \"ship\"", "next = \"convert\"");
    return Stream.of(
        argumentSet(
            "another class",
            converted.replace("ship(List<String>", "ship(Integer").replace("items.get(0)", "items")
                + "@Node(next = \"ship\") int convert() { return 1; }",
            "java.lang.Integer"),
        argumentSet(
            "another type argument",
            converted.replace("ship(List<String>", "ship(List<Integer>")
                + "@Node(next = \"ship\") List<Integer> convert() { return List.of(1); }",
            "java.util.List<java.lang.Integer>"));
  }

  @ParameterizedTest
  @MethodSource("changesToAWaitingNode")
  void aValueThatItsWaitingNodeCannotTakeNeverReachesTheNodeOrItsHandler(
      String changed, String taken) throws Exception {
    CountDownLatch waiting = new CountDownLatch(1);
    deploy(WAITING)
        .withListener(
            event -> {
              if (event instanceof RunEvent.Delayed) {
                waiting.countDown();
              }
            })
        .start("a", "tea");
    // Closing any sooner would take back the first node, if it had not got its thread yet.
    assertThat(waiting.await(1, TimeUnit.MINUTES)).isTrue();
    engine.close();
    time.advance(ofHours(2));
    List<String> stored = database.contents();

    deploy(changed);
    warnings.await(
        "'ship' now takes " + taken + ", but the run holds java.util.List<java.lang.String>");

    assertThat(database.contents()).isEqualTo(stored);
    assertThat(reaches(COMPLETED, deploy(WAITING), "a").result()).isEqualTo("shipped tea");
  }

  @Test
  void aStepOfAnotherTypeFailsTheRunPastRetriesAndHandlersAndIsKeptForARollback() throws Exception {
    deploy(STEPPING).start("a", "tea");
    until(() -> assertThat(time.pending()).containsExactly(ofHours(1)));
    Runner<String, Object> changed =
        deploy(
            STEPPING
                .replace("int receipt", "String receipt")
                .replace("int.class, ctx::attempt", "String.class, ctx::runId"));
    time.advanceToTimer(ofHours(1));

    Failure failure = reaches(FAILED, changed, "a").failure();

    assertThat(failure.type()).isEqualTo(ChangedWorkflowException.class.getName());
    assertThat(failure.message())
        .contains(
            "a step of 'first'",
            "a whole number was stored where java.lang.String is now declared");
    String rolledBack =
        STEPPING.replace("ctx::attempt", "() -> 99").replace("ctx.attempt() == 1", "false");
    assertThat(deploy(rolledBack).resume("a").result()).isEqualTo("receipt 1");
  }

  @Test
  void aRunThatNoLongerFitsIsStillListedAndCanBeCancelled() throws Exception {
    deploy(PAUSING).run("a", "tea");
    Runner<String, Object> flow = deploy(PAUSING.replace("approve", "review"));

    assertThat(engine.pauses(Query.all()).items())
        .map(OpenPause::question)
        .containsExactly("Well?");
    assertThat(flow.cancel("a").status()).isEqualTo(CANCELLED);
    assertThat(engine.pauses(Query.all()).items()).isEmpty();
  }
}
