package dev.sluice.testing;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;
import org.junit.platform.commons.support.AnnotationSupport;

/** Does what {@link SluiceTest} describes. */
final class SluiceExtension implements ParameterResolver, TestExecutionExceptionHandler {
  private static final int MOST_PATHS_SHOWN = 10;
  private static final ExtensionContext.Namespace NAMESPACE =
      ExtensionContext.Namespace.create(SluiceExtension.class);

  @Override
  public ExtensionContextScope getTestInstantiationExtensionContextScope(ExtensionContext root) {
    return ExtensionContextScope.TEST_METHOD;
  }

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    Class<?> type = parameter.getParameter().getType();
    return type == TestEngine.class || type == FakeNodeContext.class;
  }

  @Override
  public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
    Class<?> type = parameter.getParameter().getType();
    // The store closes the engine when the test is over.
    return context
        .getStore(NAMESPACE)
        .computeIfAbsent(
            type, key -> type == TestEngine.class ? engineFor(context) : FakeNodeContext.create());
  }

  private static TestEngine engineFor(ExtensionContext test) {
    boolean roundTrip =
        Stream.iterate(
                Optional.of(test),
                Optional::isPresent,
                context -> context.orElseThrow().getParent())
            .flatMap(
                context ->
                    AnnotationSupport.findAnnotation(
                        context.orElseThrow().getElement(), SluiceTest.class)
                        .stream())
            .findFirst()
            .orElseThrow()
            .jsonRoundTrip();
    return roundTrip ? TestEngine.withJsonRoundTrip() : TestEngine.create();
  }

  @Override
  public void handleTestExecutionException(ExtensionContext context, Throwable thrown)
      throws Throwable {
    TestEngine engine = context.getStore(NAMESPACE).get(TestEngine.class, TestEngine.class);
    if (engine != null) {
      List<Trail> trails = engine.trails();
      trails
          .subList(Math.max(0, trails.size() - MOST_PATHS_SHOWN), trails.size())
          .forEach(trail -> thrown.addSuppressed(new PathTaken(trail)));
    }
    throw thrown;
  }

  /** Rides on a failure, since that is the one thing that every build tool and IDE shows. */
  private static final class PathTaken extends Exception {
    private static final long serialVersionUID = 1;

    PathTaken(Trail trail) {
      super(trail.events().get(0).workflow() + " took " + trail, null, false, false);
    }
  }
}
