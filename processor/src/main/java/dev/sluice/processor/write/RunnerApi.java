package dev.sluice.processor.write;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.sluice.Engine;
import dev.sluice.InvalidReplyException;
import dev.sluice.PauseClosedException;
import dev.sluice.Run;
import dev.sluice.RunFailedException;
import dev.sluice.RunListener;
import dev.sluice.graph.Graph;
import dev.sluice.spi.GeneratedRunner;
import dev.sluice.spi.Wiring;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/**
 * Writes the public members of a generated class, which a stub has too.
 *
 * @param nodes the type that {@code create} takes
 * @param responses the response type of each pause, by node
 */
record RunnerApi(
    TypeElement workflow,
    TypeName nodes,
    TypeName input,
    TypeName result,
    Map<String, TypeName> responses,
    boolean canPause) {

  /** Casts stand where the processor has proved the types; the rest come with users' own types. */
  private static final List<String> SUPPRESSED =
      List.of(
          "all", "unchecked", "rawtypes", "deprecation", "removal", "exports", "auxiliaryclass");

  /**
   * Begins the class.
   *
   * @param graph the initializer of {@code GRAPH}
   * @param wiring the body of {@code wiring(nodes)}
   */
  TypeSpec.Builder begin(CodeBlock graph, CodeBlock wiring) {
    AnnotationSpec.Builder suppress = AnnotationSpec.builder(SuppressWarnings.class);
    suppress.addMember(
        "value",
        "{$L}",
        SUPPRESSED.stream().map(Literals::string).collect(CodeBlock.joining(",$W")));
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name())
            .addAnnotation(suppress.build())
            .addModifiers(Modifier.FINAL)
            .superclass(
                ParameterizedTypeName.get(ClassName.get(GeneratedRunner.class), input, result))
            .addField(
                FieldSpec.builder(
                        Graph.class, "GRAPH", Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                    .addJavadoc("The nodes, edges, schemas and budget of the workflow.\n")
                    .initializer(graph)
                    .build());
    if (isPublic(workflow)) {
      type.addModifiers(Modifier.PUBLIC);
    }
    addCreation(type);
    addCalls(type);
    addReplies(type);
    return type.addMethod(
            method("withListener", name(), "")
                .addAnnotation(Override.class)
                .addParameter(RunListener.class, "listener")
                .addStatement("return new $T(this, listener)", name())
                .build())
        .addMethod(
            factory(
                    "wiring",
                    ClassName.get(Wiring.class),
                    "Serves the workflows that use this one as a subflow.")
                .addCode(wiring)
                .build());
  }

  private void addCreation(TypeSpec.Builder type) {
    type.addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PRIVATE)
                .addParameter(Wiring.class, "wiring")
                .addParameter(Engine.class, "engine")
                .addStatement("super(wiring, engine)")
                .build())
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PRIVATE)
                .addParameter(name(), "original")
                .addParameter(RunListener.class, "listener")
                .addStatement("super(original, listener)")
                .build());
    if (!canPause) {
      type.addMethod(
          factory("create", name(), "Returns a runner with an in-memory engine of its own.")
              .addStatement("return create(nodes, $T.inMemory())", Engine.class)
              .build());
    }
    type.addMethod(
        factory(
                "create",
                name(),
                "Registers with an engine, which then takes up this workflow's unfinished runs.")
            .addParameter(Engine.class, "engine")
            .addStatement("return new $T(wiring(nodes), engine)", name())
            .build());
  }

  private void addCalls(TypeSpec.Builder type) {
    if (!canPause) {
      type.addMethod(
          method("call", result, "Runs the workflow and returns its result.")
              .addJavadoc(
                  "\n@throws $T if the run fails; its cause is the node's exception\n",
                  RunFailedException.class)
              .addJavadoc(
                  "@throws $T if this thread is interrupted while it waits\n",
                  CancellationException.class)
              .addParameter(input, "input")
              .addStatement("return hosted().call(input)")
              .build());
    }
    if (input.equals(ClassName.get(Void.class))) {
      if (!canPause) {
        type.addMethod(withoutInput("call", result));
      }
      type.addMethod(withoutInput("run", run())).addMethod(withoutInput("start", run()));
    }
  }

  private void addReplies(TypeSpec.Builder type) {
    NameAllocator names = new NameAllocator();
    responses.forEach(
        (node, response) ->
            type.addMethod(
                method(Names.unique(names, "replyTo" + Names.capitalized(node)), run(), "")
                    .addJavadoc(
                        "Answers a pause at {@code $L}, then returns like {@link #run}.\n\n", node)
                    .addJavadoc(
                        "@throws $T if the reply is refused; the pause stays open\n",
                        InvalidReplyException.class)
                    .addJavadoc(
                        "@throws $T if the pause is unknown, answered, expired or cancelled\n",
                        PauseClosedException.class)
                    .addParameter(String.class, "pauseId")
                    .addParameter(response, "reply")
                    .addStatement("return hosted().replyTo($S, pauseId, reply)", node)
                    .build()));
  }

  private static MethodSpec withoutInput(String name, TypeName returns) {
    return method(name, returns, "Does {@code " + name + "(null)}, since no node reads an input.")
        .addStatement("return $L(null)", name)
        .build();
  }

  private MethodSpec.Builder factory(String name, TypeName returns, String summary) {
    return method(name, returns, summary)
        .addModifiers(Modifier.STATIC)
        .addParameter(nodes, "nodes");
  }

  private static MethodSpec.Builder method(String name, TypeName returns, String summary) {
    return MethodSpec.methodBuilder(name)
        .addJavadoc(summary.isEmpty() ? "" : summary + "\n")
        .addModifiers(Modifier.PUBLIC)
        .returns(returns);
  }

  private ClassName name() {
    return Names.flowOf(workflow);
  }

  private TypeName run() {
    return ParameterizedTypeName.get(ClassName.get(Run.class), result);
  }

  private static boolean isPublic(Element type) {
    return !(type instanceof TypeElement)
        || (type.getModifiers().contains(Modifier.PUBLIC)
            && isPublic(requireNonNull(type.getEnclosingElement())));
  }
}
