package dev.sluice.spring;

import dev.sluice.Engine;
import dev.sluice.NodeInterceptor;
import dev.sluice.RunListener;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;

/**
 * Adds an {@link Engine}, unless the application has one, and a runner for each bean of a {@link
 * dev.sluice.Workflow} class. Beans that are a {@link RunListener} or a {@link NodeInterceptor} are
 * added to the engine.
 */
@AutoConfiguration
@EnableConfigurationProperties(SluiceProperties.class)
@Import({Engines.class, TemporalEngines.class, Consoles.class})
public final class SluiceAutoConfiguration {
  SluiceAutoConfiguration() {}

  @Bean
  static RunnerRegistrar sluiceRunnerRegistrar() {
    return new RunnerRegistrar();
  }

  @Bean
  EngineLifecycle sluiceEngineLifecycle(
      Engine engine, SluiceProperties properties, ConfigurableApplicationContext context) {
    return new EngineLifecycle(engine, properties.shutdownGrace(), context);
  }

  // Once every bean exists, so that a listener may itself depend on a runner.
  @Bean
  SmartInitializingSingleton sluiceHooks(
      Engine engine,
      ObjectProvider<RunListener> listeners,
      ObjectProvider<NodeInterceptor> interceptors) {
    return () -> {
      listeners.orderedStream().forEach(engine::addListener);
      interceptors.orderedStream().forEach(engine::addInterceptor);
    };
  }
}
