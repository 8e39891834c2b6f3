package dev.sluice.processor.bind;

import dev.sluice.Failure;
import dev.sluice.graph.Edge;
import dev.sluice.processor.analysis.ValueFlow.Arrival;
import dev.sluice.processor.diagnostic.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.type.TypeMirror;

/** Says what type of value an edge carries. */
record Cargo(JavaTypes types, Map<String, TypedNode> nodes, TypeMirror input) {
  /** The fix for a node whose output is a plain {@code Future} of what is wanted. */
  static final String RETURN_A_STAGE =
      "A run waits for a CompletionStage, but not for a plain Future. Return a CompletableFuture.";

  /**
   * Returns the types that an arriving value can have: several on a route with several subtypes.
   */
  List<TypeMirror> of(Arrival arrival) {
    return Optional.ofNullable(nodes.get(arrival.from()))
        .flatMap(TypedNode::router)
        .map(router -> router.narrowed().get(arrival.link()))
        .orElseGet(() -> List.of(whole(arrival)));
  }

  /** Returns the type of an arriving value, without what its route tells about it. */
  TypeMirror whole(Arrival arrival) {
    TypedNode from = nodes.get(arrival.from());

    if (from == null) {
      return input;
    }
    return switch (arrival.link().kind()) {
      case ERROR -> types.of(Failure.class);
      case EXPIRY -> from.returns();
      case OTHERWISE -> types.nothing();
      default -> from.output();
    };
  }

  /** Returns a clause such as {@code 'assess' gives Assessment}. */
  String describe(Arrival arrival, String type) {
    String from = Words.quote(arrival.from());
    String clause =
        switch (arrival.link().kind()) {
          case ERROR -> "the error edge from " + from + " carries " + type;
          case EXPIRY -> "the expiry of " + from + " carries its question, " + type;
          case OTHERWISE -> "the join " + from + " passes on " + type + " once its loop is used up";
          default -> {
            if (arrival.from().equals(Edge.START)) {
              yield "the input is " + type;
            }
            yield pauses(arrival)
                ? "the reply to " + from + " is " + type
                : from + " gives " + type;
          }
        };
    return arrival.bypassed().isEmpty()
        ? clause
        : clause + " once the loop at " + Words.quoted(arrival.bypassed(), "and") + " is used up";
  }

  private boolean pauses(Arrival arrival) {
    TypedNode from = nodes.get(arrival.from());
    return from != null && from.model().pause().isPresent() && from.model().each().isEmpty();
  }
}
