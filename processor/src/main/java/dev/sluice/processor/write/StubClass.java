package dev.sluice.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.sluice.processor.binding.Outline;
import dev.sluice.processor.shape.Visibility;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Puts together the class for a workflow that has errors. It compiles, and cannot be used. */
final class StubClass {
  private StubClass() {}

  static TypeSpec of(Outline outline, Visibility visibility) {
    TypeElement workflow = outline.type();
    Map<String, TypeName> responses = new TreeMap<>();
    outline.responses().forEach((node, type) -> responses.put(node, nameOf(type, visibility)));
    RunnerApi api =
        new RunnerApi(
            workflow,
            visibility.canSee(workflow) ? ClassName.get(workflow) : ClassName.OBJECT,
            nameOf(outline.input(), visibility),
            nameOf(outline.result(), visibility),
            responses,
            /* canPause= */ false);
    CodeBlock refusal =
        CodeBlock.of(
            "throw new $T($S);\n",
            IllegalStateException.class,
            workflow.getQualifiedName() + " did not compile");
    return api.begin(CodeBlock.of("null"), refusal)
        .addJavadoc("Stands in for a workflow that has errors, so that its callers add none.\n")
        .build();
  }

  private static TypeName nameOf(TypeMirror type, Visibility visibility) {
    return visibility.canName(type) ? TypeName.get(type).box() : ClassName.OBJECT;
  }
}
