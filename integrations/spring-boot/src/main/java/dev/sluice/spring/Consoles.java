package dev.sluice.spring;

import dev.sluice.Engine;
import dev.sluice.console.ConsoleOptions;
import dev.sluice.console.WebConsole;
import java.util.Optional;
import org.apache.commons.logging.LogFactory;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingClass;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Lazy;

/** The web console, where {@code sluice.console.enabled} asks for it. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnBooleanProperty("sluice.console.enabled")
final class Consoles {
  @Configuration(proxyBeanMethods = false)
  @ConditionalOnClass(WebConsole.class)
  static final class Present {
    @Bean
    @Lazy(false)
    WebConsole sluiceConsole(Engine engine, SluiceProperties properties) {
      SluiceProperties.Console set = properties.console();
      ConsoleOptions options = ConsoleOptions.defaults();
      options = Optional.ofNullable(set.address()).map(options::withAddress).orElse(options);
      options = Optional.ofNullable(set.publicUri()).map(options::withPublicUri).orElse(options);
      options = Optional.ofNullable(set.token()).map(options::withToken).orElse(options);
      WebConsole console = WebConsole.start(engine, set.port(), options);
      // A token that outlives this process has no place in a log.
      LogFactory.getLog(WebConsole.class)
          .info(
              set.token() == null
                  ? "Sluice's console is at " + console.uri()
                  : "Sluice's console is on port " + console.port());
      return console;
    }
  }

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnMissingClass("dev.sluice.console.WebConsole")
  static final class Absent {
    Absent() {
      throw new IllegalStateException(
          "sluice.console.enabled is true, so add dev.sluice:sluice-console to the dependencies");
    }
  }
}
