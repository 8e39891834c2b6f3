package dev.sluice.processor.bind;

import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.NodeModel;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * A node with all that follows from its own declaration. Its types may be {@link JavaTypes#nothing}
 * or {@link JavaTypes#unknown}.
 *
 * @param method empty where there is none that can be called
 * @param takes the type that it needs from the node before, or of each item; empty if it needs none
 * @param returns the value of one call, which for a pause is the question
 * @param gives the output of one call, which for a pause is the reply
 * @param output what it passes on: a list, where it is mapped
 */
record TypedNode(
    NodeModel model,
    Optional<ExecutableElement> method,
    Parameters parameters,
    Optional<Located<TypeMirror>> takes,
    TypeMirror returns,
    TypeMirror gives,
    TypeMirror output,
    Optional<BoundRouter> router,
    Optional<TypeElement> child) {

  String name() {
    return model.name();
  }
}
