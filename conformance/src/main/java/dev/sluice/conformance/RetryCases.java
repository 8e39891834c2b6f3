package dev.sluice.conformance;

import static dev.sluice.Run.Status.FAILED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Node;
import dev.sluice.Retry;
import dev.sluice.Run;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Outage;
import dev.sluice.conformance.harness.Probe;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which failures are retried. */
abstract class RetryCases extends EngineCases {
  static final class ApiException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final int status;

    ApiException(int status) {
      this.status = status;
    }
  }

  interface OtherVendor {
    final class ApiException extends RuntimeException {
      private static final long serialVersionUID = 1L;
    }
  }

  enum Trouble {
    LISTED,
    SUBCLASS,
    UNCHECKED_WRAPPER,
    DEEP_CAUSE,
    UNAVAILABLE,
    WRAPPED_UNAVAILABLE,
    BAD_REQUEST,
    WRAPPED_BAD_REQUEST,
    SAME_SIMPLE_NAME,
    BUG,
    ERROR,
    CANCELLATION,
    INTERRUPT;

    Throwable create() {
      return switch (this) {
        case LISTED -> new IOException();
        case SUBCLASS -> new FileNotFoundException();
        case UNCHECKED_WRAPPER -> new UncheckedIOException(new IOException());
        case DEEP_CAUSE -> new IllegalStateException(new RuntimeException(new IOException()));
        case UNAVAILABLE -> new ApiException(503);
        case WRAPPED_UNAVAILABLE -> new IllegalStateException(new ApiException(503));
        case BAD_REQUEST -> new ApiException(400);
        case WRAPPED_BAD_REQUEST -> new IllegalStateException(new ApiException(400));
        case SAME_SIMPLE_NAME -> new OtherVendor.ApiException();
        case BUG -> new NullPointerException();
        case ERROR -> new AssertionError(new IOException());
        case CANCELLATION -> new CancellationException();
        case INTERRUPT -> new InterruptedException();
      };
    }
  }

  @Workflow(start = "request")
  static final class Selective extends Probe {
    @Node
    @Retry(
        on = {IOException.class, ApiException.class},
        onlyIf = "temporary",
        delay = "0ms")
    String request(Trouble trouble) throws Throwable {
      called("request");
      throw trouble.create();
    }

    boolean temporary(ApiException e) {
      return e.status == 503;
    }
  }

  @ParameterizedTest
  @CsvSource({
    "LISTED, 3",
    "SUBCLASS, 3",
    "UNCHECKED_WRAPPER, 3",
    "DEEP_CAUSE, 3",
    "UNAVAILABLE, 3",
    "WRAPPED_UNAVAILABLE, 3",
    "BAD_REQUEST, 1",
    "WRAPPED_BAD_REQUEST, 1",
    "SAME_SIMPLE_NAME, 1",
    "BUG, 1",
    "ERROR, 1"
  })
  void onMatchesSubclassesAndCausesAndOnlyIfNarrowsIt(Trouble trouble, int attempts) {
    Selective nodes = new Selective();

    Run<String> run = SelectiveFlow.create(nodes, engine()).run(trouble);

    assertThat(assertFailed(run, "request", trouble.create().getClass()).attempts())
        .isEqualTo(attempts);
    assertThat(nodes.count("request")).isEqualTo(attempts);
  }

  @Workflow(start = "request")
  static final class Indiscriminate extends Probe {
    @Node
    @Retry(on = Exception.class, delay = "0ms")
    CompletionStage<String> request(Trouble trouble) {
      called("request");
      return CompletableFuture.failedFuture(trouble.create());
    }
  }

  @ParameterizedTest
  @CsvSource({"BUG, 3", "ERROR, 1", "CANCELLATION, 1", "INTERRUPT, 1"})
  void aFailedStageIsRetriedButNeverAnErrorACancellationOrAnInterrupt(
      Trouble trouble, int attempts) {
    Indiscriminate nodes = new Indiscriminate();

    assertThat(IndiscriminateFlow.create(nodes, engine()).run(trouble).status()).isEqualTo(FAILED);
    assertThat(nodes.count("request")).isEqualTo(attempts);
  }

  @Workflow(start = "request")
  static final class Plain extends Probe {
    @Node
    String request(String name) {
      return called(name);
    }
  }

  @Test
  void nothingIsRetriedUnasked() {
    Plain nodes = new Plain();
    nodes.failNext("request", 1);

    assertFailed(PlainFlow.create(nodes, engine()).run("request"), "request", Outage.class);
    assertThat(nodes.count("request")).isEqualTo(1);
  }
}
