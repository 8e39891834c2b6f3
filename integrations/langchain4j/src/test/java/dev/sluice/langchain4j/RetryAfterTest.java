package dev.sluice.langchain4j;

import static org.assertj.core.api.Assertions.assertThat;

import dev.langchain4j.exception.RetriableException;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.chat.response.StreamingChatResponseHandler;
import dev.langchain4j.model.openai.OpenAiStreamingChatModel;
import dev.sluice.Node;
import dev.sluice.Retry;
import dev.sluice.Run;
import dev.sluice.RunEvent;
import dev.sluice.Workflow;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RetryAfterTest {
  @Workflow(start = "ask")
  record Asker(ChatModel model) implements RetryAfter {
    @Node
    @Retry(
        on = {RetriableException.class, IOException.class},
        delay = "7ms",
        factor = 1,
        jitter = 0,
        maxDelay = "30ms",
        delayFrom = "retryAfter")
    String ask(String question) {
      return model.chat(question);
    }
  }

  private final ModelServer server = new ModelServer();
  private final List<Long> waits = new CopyOnWriteArrayList<>();

  @AfterEach
  void stop() {
    server.close();
  }

  private Run<String> ask(ChatModel model) {
    return AskerFlow.create(new Asker(model))
        .withListener(
            event -> {
              if (event instanceof RunEvent.AttemptFailed failed) {
                failed.retryIn().ifPresent(wait -> waits.add(wait.toMillis()));
              }
            })
        .run("ça va?");
  }

  private ChatModel model() {
    return server.model().httpClientBuilder(RetryAfter.httpClient()).build();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "429 | 0 | 0",
        "429 | 120 | 30",
        "503 | 999999999999999999 | 30",
        "429 | Fri, 31 Dec 2100 23:59:59 GMT | 30",
        "503 | Fri, 31 Dec 1999 23:59:59 GMT | 0",
        "429 | soon | 7",
        "429 | -1 | 7",
        "500 | | 7",
        "0 | | 7"
      })
  void theWaitIsTheServersUpToMaxDelayOrElseTheNodesOwn(int status, String header, long millis) {
    server.refuse(status, header);

    assertThat(ask(model()).result()).isEqualTo("héllo");
    assertThat(waits).containsExactly(millis);
    assertThat(server.bodies).hasSize(2).allMatch(body -> body.contains("ça va?"));
    assertThat(server.credentials).containsOnly("Bearer key");
  }

  @ParameterizedTest
  @ValueSource(ints = {400, 401, 404})
  void aClientErrorIsNotRetriedWhateverItsHeaderSays(int status) {
    server.refuse(status, "0");

    assertThat(ask(model()).failure().message()).isEqualTo("not now");
    assertThat(server.bodies).hasSize(1);
  }

  @Test
  void langChain4jsOwnClientIsRetriedButHidesTheHeader() {
    server.refuse(429, "0");

    assertThat(ask(server.model().build()).result()).isEqualTo("héllo");
    assertThat(waits).containsExactly(7L);
  }

  @Test
  void streamingWorksThroughTheSameClient() throws Exception {
    CompletableFuture<String> text = new CompletableFuture<>();
    OpenAiStreamingChatModel.builder()
        .baseUrl(server.url())
        .modelName("m")
        .httpClientBuilder(RetryAfter.httpClient())
        .build()
        .chat(
            "hi",
            new StreamingChatResponseHandler() {
              @Override
              public void onCompleteResponse(ChatResponse response) {
                text.complete(response.aiMessage().text());
              }

              @Override
              public void onError(Throwable error) {
                text.completeExceptionally(error);
              }
            });

    assertThat(text.get(1, TimeUnit.MINUTES)).isEqualTo("héllo");
  }
}
