package dev.sluice.processor.binding;

import java.util.List;
import java.util.Optional;
import javax.lang.model.type.TypeMirror;

/**
 * How a router picks its way out.
 *
 * @param accessor reads the label; empty where the output is the label
 * @param labelType the type of one label, boxed
 * @param many whether the router gives a collection of labels
 * @param routes the labels of each route but the default, in the order of the edges. No value
 *     matches two labels, unless its class implements two subtypes; then the first route wins.
 */
public record RouterBinding(
    Optional<Accessor> accessor,
    Kind kind,
    TypeMirror labelType,
    boolean many,
    List<List<Label>> routes) {

  /** Copies the routes. */
  public RouterBinding {
    routes = List.copyOf(routes);
  }

  /** The kinds of type that a label can have. */
  public enum Kind {
    ENUM,
    STRING,
    INT,
    BOOLEAN,
    SEALED
  }
}
