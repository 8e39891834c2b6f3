package dev.sluice.spring;

import dev.sluice.Engine;
import dev.sluice.Query;
import org.springframework.boot.health.contributor.AbstractHealthIndicator;
import org.springframework.boot.health.contributor.Health;

/** Is up while the engine can read its runs. */
final class EngineHealth extends AbstractHealthIndicator {
  private final Engine engine;

  EngineHealth(Engine engine) {
    super("Sluice's engine cannot read its runs");
    this.engine = engine;
  }

  @Override
  protected void doHealthCheck(Health.Builder health) {
    engine.runs(Query.all().withLimit(1));
    health
        .up()
        .withDetail(
            "workflows", engine.workflows().stream().map(runner -> runner.graph().name()).toList());
  }
}
