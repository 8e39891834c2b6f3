package dev.sluice.spring;

import dev.sluice.Engine;
import dev.sluice.temporal.TemporalEngine;
import dev.sluice.temporal.TemporalOptions;
import dev.sluice.values.ValueOptions;
import io.temporal.client.WorkflowClient;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.ApplicationListener;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The Temporal engine. It is apart from {@link Engines} since its classes may be absent. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnMissingBean(Engine.class)
@ConditionalOnProperty(name = Engines.PROPERTY, havingValue = "temporal")
@ConditionalOnClass(TemporalEngine.class)
final class TemporalEngines {
  @Bean
  TemporalEngine sluiceTemporalEngine(
      SluiceProperties properties,
      ObjectProvider<WorkflowClient> clients,
      ObjectProvider<ValueOptions> values) {
    WorkflowClient client = clients.getIfAvailable();
    String queue = properties.temporal().taskQueue();
    if (client == null || queue == null) {
      throw new IllegalStateException(
          "sluice.engine is temporal, which needs "
              + (client == null ? "a WorkflowClient bean" : "sluice.temporal.task-queue"));
    }
    TemporalOptions options =
        TemporalOptions.defaults()
            .withValues(values.getIfAvailable(ValueOptions::defaults))
            .withCloseGrace(properties.shutdownGrace())
            .withRecoveryDeferred();
    return properties.temporal().clientOnly()
        ? TemporalEngine.clientOnly(client, queue, options)
        : TemporalEngine.create(client, queue, options);
  }

  @Bean
  ApplicationListener<ApplicationReadyEvent> sluiceTemporalStart(TemporalEngine engine) {
    return ready -> engine.startRecovery();
  }
}
