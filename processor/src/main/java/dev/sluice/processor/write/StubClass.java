package dev.sluice.processor.write;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.sluice.processor.binding.Outline;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/** Puts together the class for a workflow that has errors. It compiles, and cannot be used. */
final class StubClass {
  private StubClass() {}

  static TypeSpec of(Outline outline) {
    TypeElement workflow = outline.type();
    Map<String, TypeName> responses = new TreeMap<>();
    outline.responses().forEach((node, type) -> responses.put(node, nameOf(type)));
    RunnerApi api =
        new RunnerApi(
            workflow,
            isHidden(workflow) ? ClassName.OBJECT : ClassName.get(workflow),
            nameOf(outline.input()),
            nameOf(outline.result()),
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

  private static TypeName nameOf(TypeMirror type) {
    return type.getKind() != TypeKind.WILDCARD && canName(type)
        ? TypeName.get(type).box()
        : ClassName.OBJECT;
  }

  private static boolean canName(TypeMirror type) {
    return switch (type.getKind()) {
      case DECLARED ->
          !isHidden(((DeclaredType) type).asElement())
              && ((DeclaredType) type).getTypeArguments().stream().allMatch(StubClass::canName);
      case ARRAY -> canName(((ArrayType) type).getComponentType());
      case WILDCARD ->
          Stream.of(((WildcardType) type).getExtendsBound(), ((WildcardType) type).getSuperBound())
              .allMatch(bound -> bound == null || canName(bound));
      default -> type.getKind().isPrimitive();
    };
  }

  private static boolean isHidden(Element type) {
    return type instanceof TypeElement
        && (type.getModifiers().contains(Modifier.PRIVATE)
            || isHidden(requireNonNull(type.getEnclosingElement())));
  }
}
