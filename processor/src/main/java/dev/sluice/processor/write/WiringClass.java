package dev.sluice.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeSpec;
import dev.sluice.graph.Graph;
import dev.sluice.graph.GraphNode;
import dev.sluice.processor.binding.Accessor;
import dev.sluice.processor.binding.EachBinding;
import dev.sluice.processor.binding.NodeBinding;
import dev.sluice.processor.binding.Parameter;
import dev.sluice.processor.binding.PauseBinding;
import dev.sluice.processor.binding.RetryBinding;
import dev.sluice.processor.binding.RouterBinding;
import dev.sluice.processor.binding.WorkflowBinding;
import dev.sluice.spi.Shape;
import dev.sluice.spi.ValueType;
import dev.sluice.spi.Wiring;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Writes the {@link Wiring} of a workflow: a switch for each question that a node can answer. */
final class WiringClass {
  private final WorkflowBinding workflow;
  private final ShapeHolders shapes;
  private final ValueTypes valueTypes;
  private final Calls calls;
  private final TypeSpec.Builder type;
  private final NameAllocator names = new NameAllocator();
  private final Map<Question, Switch> switches = new EnumMap<>(Question.class);
  private final List<MethodSpec> routeMethods = new ArrayList<>();

  WiringClass(WorkflowBinding workflow, ShapeHolders shapes, ValueTypes valueTypes) {
    this.workflow = workflow;
    this.shapes = shapes;
    this.valueTypes = valueTypes;
    this.calls = new Calls(workflow.type());
    this.type = TypeSpec.classBuilder(nameOf(workflow.type()));
    namesInExpressions(workflow).distinct().forEach(name -> Names.unique(names, name));
  }

  /** Returns the names that a node's constant must not hide. */
  private static Stream<String> namesInExpressions(WorkflowBinding workflow) {
    Stream<ClassName> labelTypes =
        workflow.nodes().values().stream()
            .flatMap(node -> node.router().stream())
            .map(RouteMethods::parameterType)
            .filter(ClassName.class::isInstance)
            .map(ClassName.class::cast);
    return Stream.concat(
        Stream.of("GRAPH", "NO_ROUTE"),
        Stream.concat(Stream.of(ClassName.get(workflow.type())), labelTypes)
            .flatMap(type -> type.simpleNames().stream()));
  }

  static ClassName nameOf(TypeElement workflow) {
    return Names.nested(workflow, "Wiring");
  }

  TypeSpec write(Graph graph) {
    // Wiring has no call of its own, even for a workflow that is all subflows.
    answer(Question.CALL);
    for (int i = 0; i < graph.nodes().size(); i++) {
      addNode(graph.nodes().get(i), i);
    }
    ClassName nodes = ClassName.get(workflow.type());
    type.addJavadoc("Connects the graph to the methods of {@link $T}.\n", nodes)
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
        .superclass(Wiring.class)
        .addField(nodes, "nodes", Modifier.PRIVATE, Modifier.FINAL)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addParameter(nodes, "nodes")
                .addStatement("super(GRAPH)")
                .addStatement("this.nodes = nodes")
                .build());
    switches.values().forEach(code -> type.addMethods(code.methods()));
    type.addMethod(getter("inputType", ValueType.class, valueTypes.of(workflow.input())));
    shapes
        .ofInput(workflow.input())
        .ifPresent(shape -> type.addMethod(getter("input", Shape.class, shape)));
    return type.addMethods(routeMethods).build();
  }

  private void addNode(GraphNode node, int index) {
    NodeBinding binding = workflow.node(node.name());
    String constant = Names.unique(names, Names.constant(node.name()));
    type.addField(
        FieldSpec.builder(int.class, constant, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
            .initializer("$L", index)
            .build());
    CodeBlock at = CodeBlock.of("$L", constant);
    if (binding.child().isPresent()) {
      ClassName child = Names.flowOf(binding.child().get());
      answer(Question.CHILD).add(at, CodeBlock.of("$T.wiring($L)", child, calls.child(binding)));
    } else {
      addCall(Question.CALL, at, binding.method(), calls.node(binding));
    }
    answer(Question.RETURN_TYPE).add(at, valueTypes.returnedBy(node, binding, workflow.type()));
    previousType(binding)
        .ifPresent(taken -> answer(Question.PREVIOUS_TYPE).add(at, valueTypes.of(taken)));
    binding.router().ifPresent(router -> addRouter(at, node.name(), router));
    binding.retry().ifPresent(retry -> addRetry(at, retry));
    binding.pause().ifPresent(pause -> addPause(at, node.name(), pause));
    binding.each().ifPresent(each -> addEach(at, each));
    addHandlers(at, binding.handlers());
  }

  private static Optional<TypeMirror> previousType(NodeBinding node) {
    if (node.each().isPresent()) {
      return node.each().get().of().map(Accessor::owner);
    }
    return node.parameters().stream()
        .filter(parameter -> parameter.role() == Parameter.Role.PREVIOUS)
        .map(Parameter::type)
        .findFirst();
  }

  private void addCall(Question question, CodeBlock at, ExecutableElement method, CodeBlock call) {
    if (Calls.isVoid(method)) {
      answer(question).addVoid(at, call);
    } else {
      answer(question).add(at, call);
    }
  }

  private void addRouter(CodeBlock at, String node, RouterBinding router) {
    router.accessor().ifPresent(by -> answer(Question.LABEL).add(at, Calls.accessor(by, "output")));
    if (router.routes().isEmpty()) {
      return;
    }
    String method = Names.unique(names, node + "Route");
    routeMethods.addAll(RouteMethods.of(method, router));
    CodeBlock label = Literals.cast(RouteMethods.parameterType(router), "label");
    answer(Question.ROUTE).add(at, CodeBlock.of("$L($L)", method, label));
  }

  private void addRetry(CodeBlock at, RetryBinding retry) {
    if (!retry.on().isEmpty()) {
      answer(Question.RETRIES).add(at, Calls.thrownIsAny(retry.on()));
    }
    retry.onlyIf().ifPresent(helper -> answer(Question.ONLY_IF).add(at, calls.onlyIf(helper)));
    retry
        .delayFrom()
        .ifPresent(helper -> answer(Question.DELAY_FROM).add(at, calls.delayFrom(helper)));
  }

  private void addHandlers(CodeBlock at, List<List<TypeElement>> handlers) {
    if (handlers.size() == 1) {
      answer(Question.HANDLES).add(at, Calls.thrownIsAny(handlers.get(0)));
    } else if (handlers.size() > 1) {
      CodeBlock.Builder code = CodeBlock.builder().add("switch (handler) {\n$>");
      for (int i = 0; i < handlers.size(); i++) {
        code.add("case $L -> $L;\n", i, Calls.thrownIsAny(handlers.get(i)));
      }
      answer(Question.HANDLES).add(at, code.add("default -> false;\n$<}").build());
    }
  }

  private void addPause(CodeBlock at, String node, PauseBinding pause) {
    answer(Question.RESPONSE).add(at, shapes.ofReply(pause.response(), node));
    answer(Question.RESPONSE_TYPE).add(at, valueTypes.of(pause.response()));
    pause
        .check()
        .ifPresent(
            check -> answer(Question.CHECK).add(at, calls.helper(check, "question", "reply")));
    pause.auto().ifPresent(auto -> answer(Question.AUTO).add(at, calls.helper(auto, "question")));
  }

  private void addEach(CodeBlock at, EachBinding each) {
    each.of().ifPresent(of -> answer(Question.ITEMS).add(at, Calls.accessor(of, "previous")));
    each.fallback()
        .ifPresent(
            helper -> addCall(Question.FALLBACK, at, helper.method(), calls.fallback(helper)));
    answer(Question.ITEM_TYPE).add(at, valueTypes.of(each.item()));
  }

  private Switch answer(Question question) {
    return switches.computeIfAbsent(question, Question::newSwitch);
  }

  private static MethodSpec getter(String name, Class<?> returns, CodeBlock value) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC)
        .returns(returns)
        .addStatement("return $L", value)
        .build();
  }
}
