package dev.sluice.spring;

import dev.sluice.Engine;
import dev.sluice.EngineOptions;
import dev.sluice.jdbc.JdbcEngine;
import dev.sluice.memory.MemoryEngine;
import dev.sluice.values.ValueOptions;
import java.nio.file.Path;
import javax.sql.DataSource;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The engine that {@code sluice.engine} names, as a bean of its own type. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnMissingBean(Engine.class)
final class Engines {
  static final String PROPERTY = "sluice.engine";

  @Bean
  EngineSettings sluiceEngineSettings(
      SluiceProperties properties,
      ObjectProvider<EngineOptions> engine,
      ObjectProvider<ValueOptions> values) {
    return new EngineSettings(
        properties,
        engine.getIfAvailable(EngineOptions::defaults),
        values.getIfAvailable(ValueOptions::defaults));
  }

  @Bean
  @ConditionalOnProperty(name = PROPERTY, havingValue = "memory", matchIfMissing = true)
  Engine sluiceMemoryEngine(EngineSettings settings) {
    MemoryEngine engine = new MemoryEngine(settings.memory());
    return settings.properties().engine() == null ? new UnchosenEngine(engine) : engine;
  }

  @Bean
  @ConditionalOnProperty(name = PROPERTY, havingValue = "sqlite")
  JdbcEngine sluiceSqliteEngine(EngineSettings settings) {
    return JdbcEngine.sqlite(Path.of(settings.properties().sqlite().file()), settings.jdbc());
  }

  // After the application's migrations, which may create the engine's tables.
  @Bean
  @DependsOnDatabaseInitialization
  @ConditionalOnProperty(name = PROPERTY, havingValue = "postgres")
  JdbcEngine sluicePostgresEngine(EngineSettings settings, ObjectProvider<DataSource> pools) {
    DataSource pool = pools.getIfAvailable();
    if (pool == null) {
      throw new IllegalStateException(
          "sluice.engine is postgres, but the application has no DataSource; add spring-boot-starter-jdbc and the PostgreSQL driver, and set spring.datasource.url");
    }
    return JdbcEngine.postgres(pool, settings.jdbc());
  }

  @Bean
  @ConditionalOnProperty(name = PROPERTY, havingValue = "temporal")
  @ConditionalOnMissingClass("dev.sluice.temporal.TemporalEngine")
  @SuppressWarnings("DoNotCallSuggester") // Spring calls it, so that start-up fails with this.
  Engine sluiceMissingEngine() {
    throw new IllegalStateException(
        "sluice.engine is temporal, so add dev.sluice:sluice-temporal to the dependencies");
  }
}
