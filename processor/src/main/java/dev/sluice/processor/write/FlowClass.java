package dev.sluice.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.sluice.graph.Graph;
import dev.sluice.processor.binding.FlowResource;
import dev.sluice.processor.binding.WorkflowBinding;
import dev.sluice.processor.shape.ShapeReader;
import dev.sluice.processor.shape.Visibility;
import dev.sluice.spi.FlowFile;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Puts together the class for a valid workflow. */
final class FlowClass {
  private FlowClass() {}

  static TypeSpec of(Graph graph, WorkflowBinding binding, Elements elements, Types types) {
    TypeElement workflow = binding.type();
    CodeBlock.Builder wiring = CodeBlock.builder();
    binding.file().ifPresent(file -> wiring.addStatement("SOURCE.requireUnchanged()"));
    wiring.addStatement(
        "return new $T($T.requireNonNull(nodes, $S))",
        WiringClass.nameOf(workflow),
        Objects.class,
        "nodes");

    TypeSpec.Builder type =
        api(graph, binding)
            .begin(CodeBlock.of("$L()", GraphScript.METHOD), wiring.build())
            .addJavadoc(FlowJavadoc.of(graph, workflow))
            .addMethods(GraphScript.methods(graph, binding));
    binding.file().ifPresent(file -> type.addField(source(file, Names.flowOf(workflow))));

    ShapeHolders shapes = new ShapeHolders(workflow, new ShapeReader(elements, types));
    ValueTypes valueTypes = new ValueTypes(types, new Visibility(elements, workflow));
    type.addType(new WiringClass(binding, shapes, valueTypes).write(graph));
    return type.addTypes(shapes.classes()).build();
  }

  private static RunnerApi api(Graph graph, WorkflowBinding binding) {
    Map<String, TypeName> responses = new TreeMap<>();
    binding
        .nodes()
        .forEach(
            (name, node) ->
                node.pause()
                    .ifPresent(pause -> responses.put(name, TypeName.get(pause.response()))));
    return new RunnerApi(
        binding.type(),
        ClassName.get(binding.type()),
        TypeName.get(binding.input()),
        TypeName.get(binding.result()),
        responses,
        graph.canPause());
  }

  private static FieldSpec source(FlowResource file, ClassName flow) {
    return FieldSpec.builder(
            FlowFile.class, "SOURCE", Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
        .initializer(
            "new $T($>$>\n$S,\n/* checksum= */ $L,\n$T.class.getResourceAsStream($S))$<$<",
            FlowFile.class,
            file.path(),
            Literals.number(file.checksum()),
            flow,
            "/" + file.path())
        .build();
  }
}
