package dev.sluice.spring;

import dev.sluice.Node;
import dev.sluice.Pause;
import dev.sluice.Workflow;
import java.util.List;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.stereotype.Component;

/** Starts real applications, and holds the workflows that several tests give them. */
final class Apps {
  private Apps() {}

  /** Starts with nothing but the starter, these beans and these properties. */
  static ConfigurableApplicationContext start(List<Class<?>> beans, String... properties) {
    return new SpringApplicationBuilder(OnlySluice.class)
        .sources(beans.toArray(Class<?>[]::new))
        .properties("spring.main.banner-mode=off", "logging.level.root=off")
        .properties(properties)
        .registerShutdownHook(false)
        .run();
  }

  @org.springframework.boot.autoconfigure.ImportAutoConfiguration(SluiceAutoConfiguration.class)
  static class OnlySluice {}

  /** Adds all that Spring Boot finds on the class path. */
  @EnableAutoConfiguration
  static class Everything {}

  @Component("greeting")
  @Workflow(start = "greet")
  static class Greeting {
    @Node
    String greet(String name) {
      return "Hello, " + name;
    }
  }

  @Component
  @Workflow(start = "ask")
  static class Approval {
    @Node
    @Pause(response = String.class)
    String ask() {
      return "May I?";
    }
  }
}
