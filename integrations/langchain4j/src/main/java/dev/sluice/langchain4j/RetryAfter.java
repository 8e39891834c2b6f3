package dev.sluice.langchain4j;

import dev.langchain4j.http.client.HttpClientBuilder;
import java.net.http.HttpClient;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.Set;

/**
 * Lets a node wait as long as a model's server asks. Build the model with {@link #httpClient()} and
 * {@code maxRetries(0)}, implement this interface in the workflow, and write:
 *
 * <pre>{@code
 * @Retry(on = {RetriableException.class, IOException.class}, delayFrom = "retryAfter")
 * }</pre>
 */
public interface RetryAfter {
  /**
   * Returns a builder for a model's {@code httpClientBuilder}. LangChain4j's own client drops the
   * headers of a refusal; this one keeps Retry-After for blocking calls with a text body, and hands
   * all other calls to LangChain4j's.
   */
  static HttpClientBuilder httpClient() {
    return httpClient(HttpClient.newBuilder());
  }

  /** Like {@link #httpClient()}, on a client with your own proxy, TLS or executor. */
  static HttpClientBuilder httpClient(HttpClient.Builder jdk) {
    return new RetryAfterClient.Builder(jdk);
  }

  /** Returns the wait that the server asked for in this exception or its causes, if it did. */
  default Optional<Duration> retryAfter(Throwable thrown) {
    Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Throwable link = thrown; link != null && seen.add(link); link = link.getCause()) {
      if (link instanceof RetryAfterException refusal) {
        return refusal.delay(Instant.now());
      }
    }
    return Optional.empty();
  }
}
