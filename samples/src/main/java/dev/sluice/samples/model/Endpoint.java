package dev.sluice.samples.model;

import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.openai.OpenAiChatModel;
import dev.sluice.langchain4j.RetryAfter;
import dev.sluice.samples.support.LocalServer;
import dev.sluice.samples.support.Terminal;
import dev.sluice.samples.support.UsageException;
import java.io.IOException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The OpenAI-compatible endpoint that the environment names, or else a scripted one. */
public final class Endpoint implements AutoCloseable {
  private static final String URL = "SLUICE_MODEL_URL";
  private static final String NAME = "SLUICE_MODEL_NAME";
  private static final String KEY = "SLUICE_MODEL_KEY";

  private final ChatModel model;
  private final @Nullable LocalServer server;

  private Endpoint(String url, String name, @Nullable String key, @Nullable LocalServer server) {
    this.server = server;
    this.model =
        OpenAiChatModel.builder()
            .baseUrl(url)
            .modelName(name)
            .apiKey(key)
            .httpClientBuilder(RetryAfter.httpClient())
            .maxRetries(0) // The nodes retry; the client's own attempts would multiply theirs.
            .build();
  }

  /** Chooses the endpoint, and says which. */
  public static Endpoint open(Terminal terminal, Script script) throws IOException {
    if (Stream.of(URL, NAME, KEY).allMatch(name -> terminal.variable(name).isEmpty())) {
      terminal.say(
          "The model is a script on loopback. For a real one, set %s, %s and %s."
              .formatted(URL, NAME, KEY));
      LocalServer server = new LocalServer(new ScriptedModel(script)::handle);
      return new Endpoint(server.uri().toString(), "script", null, server);
    }
    String url = required(terminal, URL);
    String name = required(terminal, NAME);
    terminal.say("The model is " + name + ", at " + URL + ".");
    return new Endpoint(url, name, terminal.variable(KEY).orElse(null), null);
  }

  /** Returns LangChain4j's client for this endpoint. */
  public ChatModel model() {
    return model;
  }

  @Override
  public void close() {
    if (server != null) {
      server.close();
    }
  }

  private static String required(Terminal terminal, String name) {
    return terminal
        .variable(name)
        .orElseThrow(() -> new UsageException("To use a real model, set " + name + " too."));
  }
}
