package dev.sluice.spring;

import dev.sluice.Engine;
import dev.sluice.spi.GeneratedRunner;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.framework.autoproxy.AutoProxyUtils;
import org.springframework.beans.factory.BeanDefinitionStoreException;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.beans.factory.config.RuntimeBeanReference;
import org.springframework.beans.factory.support.BeanDefinitionRegistry;
import org.springframework.beans.factory.support.RootBeanDefinition;
import org.springframework.util.ClassUtils;
import org.springframework.util.ReflectionUtils;

/** Defines the generated runner of each workflow bean, unless the application defines it. */
final class RunnerRegistrar implements BeanFactoryPostProcessor {
  private static final String FACTORY = "create";

  @Override
  public void postProcessBeanFactory(ConfigurableListableBeanFactory beans) {
    Map<Class<?>, List<String>> workflowsByRunner = new LinkedHashMap<>();
    for (String name : beans.getBeanDefinitionNames()) {
      BeanDefinition definition = beans.getBeanDefinition(name);
      if (!definition.isAbstract() && definition.isAutowireCandidate()) {
        runnerOf(beans.getType(name, false))
            .ifPresent(
                runner ->
                    workflowsByRunner.computeIfAbsent(runner, key -> new ArrayList<>()).add(name));
      }
    }
    workflowsByRunner.forEach(
        (runner, names) -> {
          if (beans.getBeanNamesForType(runner, true, false).length == 0) {
            define(runner, chosen(names, runner, beans), beans);
          }
        });
  }

  /**
   * {@code @Workflow} is not kept at run time, so the class that was generated beside it is the
   * sign.
   */
  private static Optional<Class<?>> runnerOf(@Nullable Class<?> bean) {
    for (Class<?> type = bean; type != null && type != Object.class; type = type.getSuperclass()) {
      String name =
          (type.getPackageName().isEmpty() ? "" : type.getPackageName() + ".")
              + type.getSimpleName()
              + "Flow";
      if (ClassUtils.isPresent(name, type.getClassLoader())) {
        Class<?> runner = ClassUtils.resolveClassName(name, type.getClassLoader());
        if (GeneratedRunner.class.isAssignableFrom(runner)
            && ReflectionUtils.findMethod(runner, FACTORY, type, Engine.class) != null) {
          return Optional.of(runner);
        }
      }
    }
    return Optional.empty();
  }

  private static String chosen(
      List<String> names, Class<?> runner, ConfigurableListableBeanFactory beans) {
    List<String> best =
        names.size() == 1
            ? names
            : names.stream().filter(name -> beans.getBeanDefinition(name).isPrimary()).toList();
    if (best.size() != 1) {
      throw new BeanDefinitionStoreException(
          "an engine runs a workflow on one object, but "
              + runner.getSimpleName()
              + " could take any of the beans "
              + names
              + "; mark one @Primary");
    }
    return best.get(0);
  }

  private static void define(
      Class<?> runner, String workflow, ConfigurableListableBeanFactory beans) {
    // The runner calls the class's own methods, which a proxy of its interfaces would not have.
    beans
        .getBeanDefinition(workflow)
        .setAttribute(AutoProxyUtils.PRESERVE_TARGET_CLASS_ATTRIBUTE, true);
    RootBeanDefinition definition = new RootBeanDefinition(runner);
    definition.setTargetType(runner);
    definition.setFactoryMethodName(FACTORY);
    definition
        .getConstructorArgumentValues()
        .addIndexedArgumentValue(0, new RuntimeBeanReference(workflow));
    definition
        .getConstructorArgumentValues()
        .addIndexedArgumentValue(1, new RuntimeBeanReference(Engine.class));
    // Its unfinished runs must go on even if nothing asks for it.
    definition.setLazyInit(false);
    ((BeanDefinitionRegistry) beans).registerBeanDefinition(workflow + "Flow", definition);
  }
}
