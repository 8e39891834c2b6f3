package dev.sluice.processor.binding;

import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * The Java behind one node.
 *
 * @param method may be static, and may return {@code void}
 * @param parameters one for each of the method's
 * @param output what the node passes on, boxed: the value of a stage, the reply to a pause, the
 *     result of a child, or a list of those where it is mapped; empty where it passes on nothing
 * @param handlers the exception classes of each error edge, in the order of the edges
 * @param child the workflow class that a subflow's method returns
 */
public record NodeBinding(
    ExecutableElement method,
    List<Parameter> parameters,
    Optional<TypeMirror> output,
    Optional<RouterBinding> router,
    Optional<RetryBinding> retry,
    List<List<TypeElement>> handlers,
    Optional<PauseBinding> pause,
    Optional<EachBinding> each,
    Optional<TypeElement> child) {

  /** Copies the lists. */
  public NodeBinding {
    parameters = List.copyOf(parameters);
    handlers = List.copyOf(handlers);
  }
}
