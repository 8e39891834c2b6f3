package dev.sluice.spring;

import dev.sluice.EngineOptions;
import dev.sluice.jdbc.JdbcOptions;
import dev.sluice.values.ValueOptions;
import java.util.Optional;

/** The options of an engine: those of the application's beans, with the properties on top. */
record EngineSettings(SluiceProperties properties, EngineOptions engine, ValueOptions values) {
  EngineOptions memory() {
    Integer kept = properties.memory().finishedRunsKept();
    return kept == null ? engine : engine.withFinishedRunsKept(kept);
  }

  JdbcOptions jdbc() {
    SluiceProperties.Jdbc set = properties.jdbc();
    JdbcOptions options =
        JdbcOptions.defaults()
            .withEngine(engine)
            .withValues(values)
            .withCloseGrace(properties.shutdownGrace())
            .withRecoveryDeferred();
    options = Optional.ofNullable(set.lease()).map(options::withLease).orElse(options);
    options =
        Optional.ofNullable(set.pollInterval()).map(options::withPollInterval).orElse(options);
    return Optional.ofNullable(set.maxCrashes()).map(options::withMaxCrashes).orElse(options);
  }
}
