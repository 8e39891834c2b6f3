package dev.sluice.processor.bind;

import dev.sluice.graph.Edge;
import dev.sluice.processor.analysis.ValueFlow;
import dev.sluice.processor.binding.EachBinding;
import dev.sluice.processor.binding.NodeBinding;
import dev.sluice.processor.binding.Outline;
import dev.sluice.processor.binding.PauseBinding;
import dev.sluice.processor.binding.RetryBinding;
import dev.sluice.processor.binding.WorkflowBinding;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.model.NodeModel;
import dev.sluice.processor.model.Output;
import dev.sluice.processor.model.Place;
import dev.sluice.processor.model.WorkflowModel;
import dev.sluice.processor.read.Reading;
import dev.sluice.processor.shape.ShapeReader;
import dev.sluice.processor.shape.Visibility;
import dev.sluice.processor.source.CodePlace;
import dev.sluice.processor.source.Findings;
import dev.sluice.processor.source.FlowSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** Binds one workflow. */
public final class Binder {
  private final TypeElement workflow;
  private final ProcessingEnvironment environment;
  private final Findings findings;
  private final JavaTypes types;
  private final Access access;

  /** Prepares to bind a workflow class. */
  public Binder(TypeElement workflow, ProcessingEnvironment environment, Findings findings) {
    this.workflow = workflow;
    this.environment = environment;
    this.findings = findings;
    this.types = new JavaTypes(environment);
    this.access =
        new Access(new Visibility(environment.getElementUtils(), workflow), types, findings);
  }

  /** Returns the outline of a workflow of which nothing is known. */
  public Outline blankOutline() {
    return new Outline(workflow, types.of(Object.class), types.of(Object.class), Map.of());
  }

  /** Returns whether generated code can hold an object of the class, and reports it otherwise. */
  public boolean acceptsClass() {
    Place place = CodePlace.of(workflow);
    access.requireVisible(workflow.asType(), place);
    for (TypeMirror type = workflow.asType();
        type instanceof DeclaredType part;
        type = part.getEnclosingType()) {
      if (!part.getTypeArguments().isEmpty()) {
        findings.error(
            place,
            Code.BAD_VALUE,
            "workflow " + workflow.getSimpleName() + " has type parameters",
            "Its values could not be checked or stored. Put `@Workflow` on a subclass that fills them in; nodes are inherited.");
        return false;
      }
    }
    return true;
  }

  /** Binds what was read, and reports every error in its types. */
  public Bound bind(Reading reading, Children children) {
    ShapeReader shapes = new ShapeReader(environment.getElementUtils(), environment.getTypeUtils());
    Scope scope = new Scope(workflow, reading, types, access, shapes, findings);
    Map<String, TypedNode> nodes = new LinkedHashMap<>();
    reading
        .model()
        .nodes()
        .forEach(node -> nodes.put(node.name(), new NodeTyper(scope, children, node).type()));
    WorkflowModel typed =
        reading.model().withNodes(nodes.values().stream().map(TypedNode::model).toList());

    ValueFlow flow = ValueFlow.of(typed);
    boolean whole =
        isWhole(typed, flow)
            && reading.file().stream().allMatch(file -> file.content().errors().isEmpty());
    Cargo cargo = new Cargo(types, nodes, new InputType(scope).infer(nodes.values(), flow, whole));
    TypeMirror result = new ResultType(scope, cargo).infer(flow, whole);

    Edges edges = new Edges(scope, cargo, flow);
    Reads reads = new Reads(scope, cargo);
    List<NodeModel> models = new ArrayList<>();
    Map<String, NodeBinding> bindings = new HashMap<>();
    Map<String, TypeMirror> responses = new HashMap<>();
    for (TypedNode node : nodes.values()) {
      models.add(
          node.model().toBuilder()
              .reads(node.parameters().reads().stream().map(reads::bind).toList())
              .build());
      bind(node, edges, new Helpers(scope))
          .ifPresent(binding -> bindings.put(node.name(), binding));
      node.model().pause().ifPresent(pause -> responses.put(node.name(), nameable(node.gives())));
    }

    Outline outline = new Outline(workflow, nameable(cargo.input()), nameable(result), responses);
    WorkflowBinding binding =
        new WorkflowBinding(
            workflow,
            outline.input(),
            outline.result(),
            bindings,
            reading.file().map(FlowSource::resource));
    Optional<String> schema =
        Optional.of(cargo.input()).filter(JavaTypes::isValue).flatMap(shapes::inputSchema);
    return new Bound(
        typed.withNodes(models).withInputSchema(schema),
        outline,
        Optional.of(binding).filter(any -> whole && findings.isEmpty()));
  }

  /** Returns whether every output is known and every node is reached. */
  private static boolean isWhole(WorkflowModel model, ValueFlow flow) {
    Set<String> targets = new HashSet<>(model.start().targetNames());
    model.nodes().forEach(node -> node.links().forEach(link -> targets.addAll(link.targetNames())));
    model.nodes().forEach(node -> targets.remove(node.name()));
    return Set.of(Edge.END, Edge.FAIL).containsAll(targets)
        && model.nodes().stream()
            .allMatch(node -> node.output() != Output.UNKNOWN && flow.reaches(node.name()));
  }

  private static Optional<NodeBinding> bind(TypedNode node, Edges edges, Helpers helpers) {
    NodeModel model = node.model();
    Optional<EachBinding> each = model.each().map(spec -> edges.bindEach(node, spec));
    if (each.isEmpty()) {
      edges.check(node);
    }
    Optional<RetryBinding> retry = model.retry().map(helpers::retry);
    List<List<TypeElement>> handlers = helpers.handlers(model.errors());
    Optional<PauseBinding> pause =
        model.pause().map(spec -> helpers.pause(spec, node.returns(), node.gives()));
    return node.method()
        .map(
            method ->
                new NodeBinding(
                    method,
                    node.parameters().all(),
                    Optional.of(node.output()).filter(JavaTypes::isValue),
                    node.router().map(BoundRouter::binding),
                    retry,
                    handlers,
                    pause,
                    each,
                    node.child()));
  }

  private TypeMirror nameable(TypeMirror type) {
    return types.argument(access.canName(type) ? type : types.unknown());
  }
}
