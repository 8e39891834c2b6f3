package dev.sluice.spring;

import dev.sluice.Engine;
import dev.sluice.Query;
import org.springframework.boot.health.contributor.AbstractHealthIndicator;
import org.springframework.boot.health.contributor.Health;

/** Is up while the engine can read its runs. */
final class EngineHealth extends AbstractHealthIndicator {
  /**
   * Reaches the store and matches nothing, as no class has this name. On Temporal a real page reads
   * every open run, and needs a worker for one that is paused.
   */
  private static final Query NOTHING = Query.all().withWorkflow("health-check").withLimit(1);

  private final Engine engine;

  EngineHealth(Engine engine) {
    super("Sluice's engine cannot read its runs");
    this.engine = engine;
  }

  @Override
  protected void doHealthCheck(Health.Builder health) {
    engine.runs(NOTHING);
    health
        .up()
        .withDetail(
            "workflows", engine.workflows().stream().map(runner -> runner.graph().name()).toList());
  }
}
