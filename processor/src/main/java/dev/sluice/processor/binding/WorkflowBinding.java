package dev.sluice.processor.binding;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * The Java behind a valid workflow. Code in the workflow's package can name every type here and
 * call every method.
 *
 * @param type the workflow class, which has no type parameters
 * @param input boxed; {@code Void} where nothing reads the input
 * @param result boxed; {@code Void} where no path ends with a value
 * @param nodes by name
 * @param file the .flow file that the graph was read from
 */
public record WorkflowBinding(
    TypeElement type,
    TypeMirror input,
    TypeMirror result,
    Map<String, NodeBinding> nodes,
    Optional<FlowResource> file) {

  /** Copies the nodes. */
  public WorkflowBinding {
    nodes = Map.copyOf(nodes);
  }

  /** Returns the binding of one of the graph's nodes. */
  public NodeBinding node(String name) {
    return requireNonNull(nodes.get(name), name);
  }
}
