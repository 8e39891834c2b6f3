package dev.sluice.spring;

import dev.sluice.Engine;
import dev.sluice.opentelemetry.SluiceTelemetry;
import io.micrometer.core.instrument.MeterRegistry;
import io.opentelemetry.api.OpenTelemetry;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.health.autoconfigure.contributor.ConditionalOnEnabledHealthIndicator;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/**
 * Adds a health indicator, Micrometer's meters and OpenTelemetry's spans, each where its library is
 * present.
 */
@AutoConfiguration(after = SluiceAutoConfiguration.class)
public final class SluiceObservabilityAutoConfiguration {
  SluiceObservabilityAutoConfiguration() {}

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnClass(HealthIndicator.class)
  static final class WithHealth {
    @Bean
    @ConditionalOnEnabledHealthIndicator("sluice")
    @ConditionalOnMissingBean(name = "sluiceHealthIndicator")
    HealthIndicator sluiceHealthIndicator(Engine engine) {
      return new EngineHealth(engine);
    }
  }

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnClass(MeterRegistry.class)
  static final class WithMicrometer {
    @Bean
    SmartInitializingSingleton sluiceMeters(
        Engine engine, ObjectProvider<MeterRegistry> registries) {
      return () ->
          registries.ifAvailable(
              registry -> {
                RunMeters meters = new RunMeters(registry);
                engine.addListener(meters);
                engine.addInterceptor(meters);
              });
    }
  }

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnClass(SluiceTelemetry.class)
  static final class WithOpenTelemetry {
    @Bean
    SmartInitializingSingleton sluiceTelemetry(
        Engine engine, ObjectProvider<OpenTelemetry> sdks, SluiceProperties properties) {
      return () ->
          sdks.ifAvailable(
              sdk -> {
                SluiceTelemetry telemetry = SluiceTelemetry.create(sdk);
                (properties.telemetry().values() ? telemetry.withValues() : telemetry)
                    .instrument(engine);
              });
    }
  }
}
