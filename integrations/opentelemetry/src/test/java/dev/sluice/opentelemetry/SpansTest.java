package dev.sluice.opentelemetry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.sluice.Engine;
import dev.sluice.LoopLimitException;
import dev.sluice.Run;
import dev.sluice.RunEvent;
import dev.sluice.jdbc.JdbcEngine;
import dev.sluice.jdbc.JdbcOptions;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanContext;
import io.opentelemetry.api.trace.StatusCode;
import io.opentelemetry.api.trace.TraceFlags;
import io.opentelemetry.api.trace.TraceState;
import io.opentelemetry.context.Context;
import io.opentelemetry.sdk.trace.data.LinkData;
import io.opentelemetry.sdk.trace.data.SpanData;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpansTest {
  private static final RunEvent.Site ELSEWHERE =
      new RunEvent.Site("Remote", "1", "ask", List.of(), 1, 1);

  private final Exported exported = new Exported();
  @TempDir private Path folder;

  private Engine engine(String kind) {
    return exported.instrument(kind.equals("memory") ? Engine.inMemory() : sqlite());
  }

  private JdbcEngine sqlite() {
    return JdbcEngine.sqlite(
        folder.resolve("runs.db"), JdbcOptions.defaults().withCloseGrace(Duration.ZERO));
  }

  private <T> T within(String request, Supplier<T> work) {
    Span span = exported.sdk.getTracer("test").spanBuilder(request).startSpan();
    try {
      return Context.root().with(span).wrapSupplier(work).get();
    } finally {
      span.end();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"memory", "sqlite"})
  void eachAttemptHasASpanThatIsCurrentInItsNode(String kind) {
    Workflows.Spread nodes = new Workflows.Spread();
    try (Engine engine = engine(kind)) {
      within("request", SpreadFlow.create(nodes, engine)::call);
    }

    SpanData run = exported.span("run Spread");
    assertThat(run.getParentSpanId()).isEqualTo(exported.span("request").getSpanId());
    assertThat(run.getAttributes().get(Keys.STATUS)).isEqualTo("completed");
    assertThat(run.getLinks()).isEmpty();
    for (String name : List.of("Spread.split", "Spread.timed")) {
      assertThat(exported.span(name).getSpanId()).isEqualTo(nodes.spanIds.get(name));
      assertThat(exported.span(name).getParentSpanId()).isEqualTo(run.getSpanId());
    }
    assertThat(exported.spans("Spread.parts/later"))
        .hasSize(2)
        .allSatisfy(
            inner -> {
              List<Long> item = inner.getAttributes().get(Keys.ITEM);
              assertThat(inner.getSpanId())
                  .isEqualTo(nodes.spanIds.get(inner.getName() + item.get(0)));
              assertThat(exported.spans("Spread.parts"))
                  .filteredOn(subflow -> subflow.getAttributes().get(Keys.ITEM).equals(item))
                  .extracting(SpanData::getSpanId)
                  .containsExactly(inner.getParentSpanId());
            });
    assertThat(Span.current().getSpanContext().isValid()).isFalse();
  }

  @Test
  void theLegsOfARunAreLinkedAcrossAPauseAndARestart() {
    String pauseId;
    try (Engine engine = engine("sqlite")) {
      pauseId =
          within("start", () -> ApprovalFlow.create(new Workflows.Approval(), engine).run(null))
              .pauses()
              .get(0)
              .id();
      assertThat(exported.spans("run Approval")).as("ended by the pause").hasSize(1);
    }
    try (Engine engine = engine("sqlite")) {
      ApprovalFlow flow = ApprovalFlow.create(new Workflows.Approval(), engine);
      within("reply", () -> flow.replyToAsk(pauseId, "yes"));
      flow.run(null);
    }

    List<SpanData> legs = exported.spans("run Approval");
    List<SpanData> timeline = exported.spans("timeline Approval");
    assertThat(legs.subList(0, 2))
        .extracting(SpanData::getParentSpanId)
        .containsExactly(exported.span("start").getSpanId(), exported.span("reply").getSpanId());
    for (int i = 0; i < 2; i++) {
      assertThat(legs.get(i).getLinks())
          .extracting(LinkData::getSpanContext)
          .containsExactly(timeline.get(i).getSpanContext());
      assertThat(timeline.get(i).getLinks())
          .extracting(LinkData::getSpanContext)
          .containsExactly(legs.get(i).getSpanContext());
    }
    assertThat(timeline.get(1).getTraceId())
        .isEqualTo(timeline.get(0).getTraceId())
        .isNotEqualTo(timeline.get(2).getTraceId());
    assertThat(exported.spans().toString()).doesNotContain(pauseId);
  }

  @Test
  void aRunThatIsNotSampledExportsNothing() {
    Span unsampled =
        Span.wrap(
            SpanContext.createFromRemoteParent(
                "1".repeat(32), "1".repeat(16), TraceFlags.getDefault(), TraceState.getDefault()));
    ApprovalFlow flow = ApprovalFlow.create(new Workflows.Approval(), engine("memory"));
    Run<String> run = Context.root().with(unsampled).wrapSupplier(() -> flow.run(null)).get();
    assertThat(run.status()).isEqualTo(Run.Status.PAUSED);
    assertThat(exported.spans()).isEmpty();
  }

  @Test
  void failuresAreMarkedWithoutAnyValue() {
    TroubledFlow.create(new Workflows.Troubled(), engine("memory")).run("hunter2");

    assertThat(exported.spans("Troubled.guess"))
        .extracting(
            span -> span.getAttributes().get(Keys.VISIT),
            span -> span.getAttributes().get(Keys.ATTEMPT),
            span -> span.getAttributes().get(Keys.ERROR_TYPE),
            span -> span.getStatus().getStatusCode())
        .containsExactly(
            tuple(1L, 1L, "java.io.IOException", StatusCode.ERROR),
            tuple(1L, 2L, null, StatusCode.UNSET),
            tuple(2L, 1L, null, StatusCode.UNSET));
    SpanData run = exported.span("run Troubled");
    assertThat(run.getAttributes().get(Keys.ERROR_TYPE))
        .isEqualTo(LoopLimitException.class.getName());
    assertThat(run.getEvents())
        .extracting(event -> event.getName())
        .containsExactly("routed", "routed", "loop limit reached");
    assertThat(exported.spans().toString() + exported.metrics.collectAllMetrics())
        .contains("Troubled")
        .doesNotContain("hunter2");
  }

  @Test
  void valuesAreRecordedWhenAskedForAndCutShort() {
    Engine engine = SluiceTelemetry.create(exported.sdk).withValues().instrument(Engine.inMemory());
    TroubledFlow.create(new Workflows.Troubled(), engine).run("hunter2".repeat(1000));

    List<SpanData> attempts = exported.spans("Troubled.guess");
    assertThat(exported.span("run Troubled").getAttributes().get(Keys.INPUT))
        .startsWith("hunter2")
        .hasSize(4096);
    assertThat(attempts.get(0).getEvents().get(0).getAttributes().get(Keys.EXCEPTION_MESSAGE))
        .startsWith("cannot take hunter2");
    assertThat(attempts.get(1).getAttributes().get(Keys.OUTPUT)).startsWith("hunter2");
  }

  @Test
  void aCancelEndsTheSpansOfANodeThatIsStillRunning() throws InterruptedException {
    Workflows.Blocking nodes = new Workflows.Blocking();
    BlockingFlow flow = BlockingFlow.create(nodes, engine("memory"));
    flow.start("stuck", null);
    nodes.entered.await();

    flow.cancel("stuck");

    assertThat(exported.span("Blocking.block").getAttributes().get(Keys.OUTCOME))
        .isEqualTo("cancelled");
    assertThat(exported.span("run Blocking").getAttributes().get(Keys.STATUS))
        .isEqualTo("cancelled");
  }

  @Test
  void aRunThatIsHandedToAnotherEngineLeavesNoSpanOpen() throws InterruptedException {
    try (Engine engine = engine("sqlite")) {
      Workflows.Blocking nodes = new Workflows.Blocking();
      BlockingFlow.create(nodes, engine).start(null);
      nodes.entered.await();
      assertThat(exported.spans()).isEmpty();
    }
    assertThat(exported.spans())
        .extracting(SpanData::getName)
        .containsExactly("Blocking.block", "timeline Blocking", "run Blocking");
  }

  @Test
  void aRunThatFallsSilentIsLetGo() {
    AtomicLong now = new AtomicLong();
    Tracing tracing = tracing(now);
    tracing.onEvent(new RunEvent.RunStarted("Moved", "1", null));

    now.set(Tracing.MOST_SILENCE.toNanos());
    tracing.onEvent(new RunEvent.RunStarted("Here", "1", null));
    assertThat(exported.spans()).isEmpty();

    now.addAndGet(Duration.ofMinutes(2).toNanos());
    tracing.onEvent(new RunEvent.RunStarted("Here", "2", null));
    assertThat(exported.spans())
        .extracting(SpanData::getName)
        .containsExactly("timeline Moved", "run Moved");
  }

  @Test
  void aNodeWhoseEventsAreHeardElsewhereStillHasACurrentSpan() {
    Engine worker = Engine.inMemory();
    worker.addInterceptor(tracing(new AtomicLong()));
    Workflows.Spread nodes = new Workflows.Spread();

    SpreadFlow.create(nodes, worker).call();

    assertThat(exported.span("Spread.timed").getSpanId())
        .isEqualTo(nodes.spanIds.get("Spread.timed"));
    assertThat(exported.spans("timeline Spread").stream().map(SpanData::getTraceId).distinct())
        .hasSize(1);
  }

  @Test
  void aWorkerThatOnlyHearsTokensBeginsNoLeg() {
    Tracing tracing = tracing(new AtomicLong());

    tracing.onEvent(new RunEvent.Emitted(ELSEWHERE, "token"));
    tracing.onIdle(ELSEWHERE.workflow(), ELSEWHERE.runId());

    assertThat(exported.spans()).isEmpty();
  }

  @Test
  void theSpanOfANodeThatIsDecidedElsewhereLastsUntilItsStageCompletes() throws Throwable {
    CompletableFuture<String> answer = new CompletableFuture<>();
    Object stage = answer.thenApply(String::strip);

    tracing(new AtomicLong()).intercept(ELSEWHERE, () -> stage);
    assertThat(exported.spans()).isEmpty();
    answer.completeExceptionally(new IOException());

    assertThat(exported.span("Remote.ask").getAttributes().get(Keys.ERROR_TYPE))
        .isEqualTo("java.io.IOException");
  }

  private Tracing tracing(AtomicLong now) {
    return new Tracing(
        exported.sdk.getTracer("test"),
        new Metrics(exported.sdk.getMeter("test")),
        new Details(false),
        now::get);
  }
}
