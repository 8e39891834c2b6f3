package dev.sluice.spring;

import static dev.sluice.spring.Apps.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.Engine;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.NodeInterceptor;
import dev.sluice.Retry;
import dev.sluice.RunEvent;
import dev.sluice.RunListener;
import dev.sluice.Runner;
import dev.sluice.Timeout;
import dev.sluice.Workflow;
import dev.sluice.spring.Apps.Greeting;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Primary;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

class RunnersTest {
  @Component
  record Greeter(GreetingFlow flow, Runner<String, String> byItsTypes) {}

  @Component
  static class Auditor implements RunListener {
    final List<RunEvent> heard = new CopyOnWriteArrayList<>();
    final GreetingFlow flow;

    Auditor(GreetingFlow flow) {
      this.flow = flow;
    }

    @Override
    public void onEvent(RunEvent event) {
      heard.add(event);
    }
  }

  static class Shouting {
    @Bean
    NodeInterceptor shout() {
      return (site, call) -> call.proceed() + "!";
    }
  }

  @Component("french")
  static class French extends Greeting {
    @Override
    String greet(String name) {
      return "Bonjour, " + name;
    }
  }

  @Primary
  static class PrimaryFrench extends French {}

  static class OwnRunner {
    @Bean
    GreetingFlow own(Engine engine) {
      return GreetingFlow.create(new French(), engine);
    }
  }

  /** It has an interface, so Spring would by itself give it a proxy that has no node. */
  @Component
  @Workflow(start = "book")
  static class Booking implements Supplier<List<Integer>> {
    private final JdbcTemplate jdbc;

    Booking(JdbcTemplate jdbc) {
      this.jdbc = jdbc;
      jdbc.execute("create table booked (attempt int)");
    }

    @Node
    @Timeout("1m")
    @Retry(on = IllegalStateException.class, delay = "0s")
    @Transactional
    void book(NodeContext context) {
      jdbc.update("insert into booked values (?)", context.attempt());
      if (context.attempt() < 3) {
        throw new IllegalStateException("after the insert");
      }
    }

    @Override
    public List<Integer> get() {
      return jdbc.queryForList("select attempt from booked", Integer.class);
    }
  }

  @Test
  void aWorkflowBeanMakesItsRunnerInjectable() {
    try (var app = start(List.of(Greeting.class, Greeter.class))) {
      Greeter greeter = app.getBean(Greeter.class);
      assertThat(greeter.flow().call("Ada")).isEqualTo("Hello, Ada");
      assertThat(greeter.byItsTypes())
          .isSameAs(greeter.flow())
          .isSameAs(app.getBean("greetingFlow"));
    }
  }

  @Test
  void aTransactionalNodeRollsBackEachFailedAttempt(@TempDir Path folder) {
    try (var app =
        start(
            List.of(Apps.Everything.class, Booking.class),
            "spring.datasource.url=jdbc:sqlite:" + folder.resolve("app.db"),
            "spring.aop.proxy-target-class=false")) {
      app.getBean(BookingFlow.class).call();
      assertThat(app.getBean(Booking.class).get()).containsExactly(3);
    }
  }

  @Test
  void listenerAndInterceptorBeansAreAddedEvenWhenBeansAreLazy() {
    try (var app =
        start(
            List.of(Greeting.class, Auditor.class, Shouting.class),
            "spring.main.lazy-initialization=true")) {
      assertThat(app.getBean(Engine.class).workflows()).hasSize(1);
      Auditor auditor = app.getBean(Auditor.class);
      assertThat(auditor.flow.call("Ada")).isEqualTo("Hello, Ada!");
      assertThat(auditor.heard).hasAtLeastOneElementOfType(RunEvent.RunEnded.class);
    }
  }

  @Test
  void ofTwoBeansOfOneWorkflowOneMustBePrimary() {
    assertThatThrownBy(() -> start(List.of(Greeting.class, French.class)))
        .hasMessageContaining("[greeting, french]; mark one @Primary");
    try (var app = start(List.of(Greeting.class, PrimaryFrench.class))) {
      assertThat(app.getBean(GreetingFlow.class).call("Ada")).isEqualTo("Bonjour, Ada");
    }
  }

  @Test
  void aRunnerThatTheApplicationDefinesIsTheOnlyOne() {
    try (var app = start(List.of(Greeting.class, OwnRunner.class))) {
      assertThat(app.getBeanNamesForType(GreetingFlow.class)).containsExactly("own");
    }
  }
}
