package dev.sluice.processor.bind;

import dev.sluice.Workflow;
import dev.sluice.graph.GraphNode.Trait;
import dev.sluice.processor.bind.Children.Child;
import dev.sluice.processor.binding.Helper;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.NodeBuilder;
import dev.sluice.processor.model.NodeModel;
import dev.sluice.processor.model.Output;
import dev.sluice.processor.model.PauseSpec;
import dev.sluice.processor.model.Place;
import dev.sluice.processor.model.SubflowSpec;
import dev.sluice.processor.read.Annotations;
import dev.sluice.processor.read.Method;
import dev.sluice.processor.shape.NoShape;
import dev.sluice.processor.shape.ShapeResult;
import dev.sluice.processor.shape.TypeShape;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** Works out what one node takes and gives, without regard to its neighbours. */
final class NodeTyper {
  private final Scope scope;
  private final JavaTypes types;
  private final Children children;
  private final NodeModel node;
  private final NodeBuilder refined;
  private final Parameters parameters;

  NodeTyper(Scope scope, Children children, NodeModel node) {
    this.scope = scope;
    this.types = scope.types();
    this.children = children;
    this.node = node;
    this.refined = node.toBuilder();
    this.parameters = new Parameters(scope, node);
  }

  TypedNode type() {
    List<Method> namesakes = scope.reading().methods().named(node.name());
    Optional<Helper> method =
        namesakes.isEmpty() ? Optional.empty() : scope.callable(namesakes, "node", node.place());
    Optional<Child> child = Optional.empty();
    Optional<Located<TypeMirror>> takes = Optional.of(new Located<>(types.unknown(), node.place()));
    TypeMirror returns = types.unknown();
    if (method.isPresent() && node.subflow().isPresent()) {
      Place place = node.subflow().get().place();
      child = child(method.get(), place);
      if (child.isPresent()) {
        refined.subflow(new SubflowSpec(place, Optional.of(child.get().graph())));
        takes =
            Optional.of(types.value(child.get().binding().input()))
                .filter(JavaTypes::isValue)
                .map(input -> new Located<>(input, place));
        returns = types.value(child.get().binding().result());
      }
    } else if (method.isPresent()) {
      returns = call(namesakes.get(0), method.get());
      takes = parameters.previous();
    }
    TypeMirror gives = node.pause().map(this::response).orElse(returns);
    TypeMirror output =
        node.each().isPresent() && JavaTypes.isValue(gives) ? types.of(List.class, gives) : gives;
    Optional<BoundRouter> router =
        node.router().flatMap(spec -> new Routers(scope).bind(node.name(), spec, output));
    router.map(BoundRouter::spec).ifPresent(refined::router);
    return new TypedNode(
        refined.output(kind(output, router)).build(),
        method.map(Helper::method),
        parameters,
        takes,
        returns,
        gives,
        output,
        router,
        child.map(found -> found.binding().type()));
  }

  private Output kind(TypeMirror output, Optional<BoundRouter> router) {
    if (node.output() == Output.UNKNOWN
        || JavaTypes.isUnknown(output)
        || (node.router().isPresent() && router.isEmpty())) {
      return Output.UNKNOWN;
    }
    if (JavaTypes.isNothing(output)) {
      return Output.VOID;
    }
    return router.filter(BoundRouter::givesOnlyALabel).isPresent() ? Output.LABEL : Output.VALUE;
  }

  /** Binds the parameters, and returns the value of a call. */
  private TypeMirror call(Method method, Helper signature) {
    for (int i = 0; i < signature.parameters().size(); i++) {
      parameters.add(method.parameter(i), signature.parameters().get(i));
    }
    if (parameters.previous().isEmpty()) {
      refined.trait(Trait.IGNORES_PREVIOUS, node.place());
    }
    if (parameters.takeContext()) {
      refined.trait(Trait.USES_CONTEXT, node.place());
    }
    Optional<TypeMirror> staged = types.content(signature.returns(), CompletionStage.class);
    if (staged.isPresent()) {
      refined.trait(Trait.ASYNC, node.place());
    }
    return types.value(staged.orElse(signature.returns()));
  }

  private Optional<Child> child(Helper method, Place place) {
    if (!method.parameters().isEmpty()) {
      scope.error(
          place,
          Code.BAD_VALUE,
          "subflow '" + node.name() + "' has parameters",
          "The method is called once, when the runner is created. Remove them: the child's input is the output of the node before.");
    }
    scope.access().requireThrowsAtMost(method.method(), RuntimeException.class, place);
    if (method.returns() instanceof DeclaredType returned
        && Annotations.find(returned.asElement(), Workflow.class).isPresent()) {
      scope.access().requireVisible(returned, place);
      return children.get((TypeElement) returned.asElement(), place, scope.findings());
    }
    scope.mismatch(
        place,
        "subflow '"
            + node.name()
            + "' returns "
            + JavaTypes.show(method.returns())
            + ", which is not a @Workflow class",
        "Return the object that holds the child's nodes, not its generated runner or its result.");
    return Optional.empty();
  }

  private TypeMirror response(PauseSpec pause) {
    if (pause.response().isEmpty()) {
      scope.error(
          pause.place(),
          Code.MISSING_RESPONSE,
          "pause '" + node.name() + "' has no response type",
          "Any reply would be accepted, and would fail only in the node after it.",
          "Name the type of the reply: "
              + scope
                  .syntax()
                  .code(
                      "@Pause(response = Decision.class)",
                      "pause %s response Decision",
                      node.name())
              + ".");
      return types.unknown();
    }
    Located<String> name = pause.response().get();
    Optional<TypeMirror> type = scope.reading().types().get(name).map(types::boxed);
    if (type.isEmpty()) {
      return types.unknown();
    }
    ShapeResult result = scope.shapes().ofResponse(type.get(), scope.workflow());
    if (result instanceof NoShape none) {
      if (none.unresolved()) {
        scope.findings().mayChange();
      }
      scope.error(
          name.place(),
          Code.MISSING_RESPONSE,
          "the response of pause '"
              + node.name()
              + "', "
              + JavaTypes.show(type.get())
              + ", has no shape",
          "A reply could not be checked: " + none.explanation() + ".",
          none.fix());
      return types.unknown();
    }
    refined.pause(pause.withSchema(((TypeShape) result).schema()));
    return type.get();
  }
}
