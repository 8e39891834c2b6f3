package dev.sluice.spring;

import static dev.sluice.spring.Apps.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.Engine;
import dev.sluice.Run;
import dev.sluice.UnstorableValueException;
import dev.sluice.spring.Apps.Approval;
import dev.sluice.values.ValueOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.context.annotation.Bean;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class EnginesTest {
  static class OwnEngine {
    @Bean
    Engine own() {
      return Engine.inMemory();
    }
  }

  static class SmallValues {
    @Bean
    ValueOptions values() {
      return ValueOptions.defaults().withMaxValueBytes(10);
    }
  }

  /** Pauses a run, restarts the application, and answers. */
  static void survivesARestart(List<Class<?>> beans, String... properties) {
    String pauseId;
    try (var app = start(beans, properties)) {
      pauseId = app.getBean(ApprovalFlow.class).run(null).pauses().get(0).id();
    }
    try (var app = start(beans, properties)) {
      assertThat(app.getBean(ApprovalFlow.class).replyToAsk(pauseId, "yes").result())
          .isEqualTo("yes");
    }
  }

  @Test
  void aWorkflowThatCanPauseIsRefusedUntilAnEngineIsChosen() {
    assertThatThrownBy(() -> start(List.of(Approval.class)))
        .rootCause()
        .hasMessageContaining("Approval can pause")
        .hasMessageContaining("sluice.engine");
    try (var app = start(List.of())) {
      assertThatThrownBy(() -> ApprovalFlow.create(new Approval(), app.getBean(Engine.class)))
          .hasMessageContaining("can pause");
    }
  }

  @Test
  void memoryMayBeChosenOnPurpose() {
    try (var app =
        start(
            List.of(Approval.class),
            "sluice.engine=MEMORY",
            "sluice.memory.finished-runs-kept=0")) {
      ApprovalFlow flow = app.getBean(ApprovalFlow.class);
      Run<String> run = flow.replyToAsk(flow.run(null).pauses().get(0).id(), "yes");
      assertThat(run.result()).isEqualTo("yes");
      assertThat(flow.find(run.id())).isEmpty();
    }
  }

  @Test
  void theApplicationsOwnEngineIsUsed() {
    try (var app = start(List.of(Approval.class, OwnEngine.class), "sluice.engine=postgres")) {
      assertThat(app.getBean("own", Engine.class).workflows()).hasSize(1);
    }
  }

  @Test
  void aPauseOnSqliteSurvivesARestart(@TempDir Path folder) {
    survivesARestart(
        List.of(Approval.class),
        "sluice.engine=sqlite",
        "sluice.sqlite.file=" + folder.resolve("runs.db"));
  }

  @Test
  void aBeanSaysHowValuesAreStored(@TempDir Path folder) {
    try (var app =
        start(
            List.of(Apps.Greeting.class, SmallValues.class),
            "sluice.engine=sqlite",
            "sluice.sqlite.file=" + folder.resolve("runs.db"))) {
      assertThatThrownBy(() -> app.getBean(GreetingFlow.class).run("more than ten bytes"))
          .isInstanceOf(UnstorableValueException.class);
    }
  }

  @Test
  void badPropertiesStopTheStartAndNameTheCause(@TempDir Path folder) {
    assertThatThrownBy(() -> start(List.of(), "sluice.engine=oracle"))
        .hasStackTraceContaining("sluice.engine");
    assertThatThrownBy(() -> start(List.of(), "sluice.engine=postgres"))
        .rootCause()
        .hasMessageContaining("no DataSource");
    assertThatThrownBy(
            () ->
                start(
                    List.of(),
                    "sluice.engine=sqlite",
                    "sluice.sqlite.file=" + folder.resolve("runs.db"),
                    "sluice.jdbc.lease=1ms"))
        .rootCause()
        .hasMessageContaining("a lease must be");
  }

  @Test
  void everyPropertyIsDescribedForIdes() throws IOException {
    JsonNode metadata =
        JsonMapper.shared()
            .readTree(
                Files.readString(
                    Path.of("target/classes/META-INF/spring-configuration-metadata.json")));
    assertThat(metadata.get("properties").values())
        .allSatisfy(
            property -> assertThat(property.has("description")).as(property.toString()).isTrue())
        .extracting(property -> property.get("name").asString())
        .contains("sluice.engine", "sluice.sqlite.file", "sluice.jdbc.poll-interval");
  }
}
