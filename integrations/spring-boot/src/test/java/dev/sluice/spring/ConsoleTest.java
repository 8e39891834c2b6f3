package dev.sluice.spring;

import static dev.sluice.spring.Apps.start;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.console.WebConsole;
import java.net.InetAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.test.context.FilteredClassLoader;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

@ExtendWith(OutputCaptureExtension.class)
class ConsoleTest {
  private static final String ENABLED = "sluice.console.enabled=true";
  private static final String LOGGED = "logging.level.dev.sluice.console=info";

  @Test
  void itIsOffByDefault() {
    try (var app = start(List.of())) {
      assertThat(app.getBeanNamesForType(WebConsole.class)).isEmpty();
    }
  }

  @Test
  void aPropertyStartsItOnLoopbackAndLogsItsLink(CapturedOutput log) throws Exception {
    try (var app = start(List.of(Apps.Greeting.class), ENABLED, LOGGED)) {
      URI link = app.getBean(WebConsole.class).uri();
      assertThat(InetAddress.getByName(link.getHost()).isLoopbackAddress()).isTrue();
      assertThat(log.getAll()).contains(link.toString());
      assertThat(
              HttpClient.newHttpClient()
                  .send(
                      HttpRequest.newBuilder(link).build(), HttpResponse.BodyHandlers.discarding())
                  .statusCode())
          .isLessThan(400);
    }
  }

  @Test
  void aTokenOfOnesOwnIsUsedAndNotLogged(CapturedOutput log) {
    String token = "a-token-for-this-test";
    try (var app = start(List.of(), ENABLED, LOGGED, "sluice.console.token=" + token)) {
      assertThat(app.getBean(WebConsole.class).uri().toString()).contains(token);
      assertThat(log.getAll()).contains("console is on port").doesNotContain(token);
    }
  }

  @Test
  void withoutItsModuleTheStartSaysWhatToAdd() {
    new ApplicationContextRunner()
        .withConfiguration(AutoConfigurations.of(SluiceAutoConfiguration.class))
        .withClassLoader(new FilteredClassLoader(WebConsole.class))
        .withPropertyValues(ENABLED)
        .run(
            app ->
                assertThat(app.getStartupFailure())
                    .rootCause()
                    .hasMessageContaining("add dev.sluice:sluice-console"));
  }
}
