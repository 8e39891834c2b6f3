package dev.sluice.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.sluice.processor.binding.Accessor;
import dev.sluice.processor.binding.Helper;
import dev.sluice.processor.binding.NodeBinding;
import dev.sluice.processor.binding.Parameter;
import dev.sluice.spi.Wiring;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/** Writes calls to the user's methods, from the untyped values that {@link Wiring} is given. */
final class Calls {
  private static final ClassName THROWABLE = ClassName.get(Throwable.class);

  private final ClassName workflow;

  Calls(TypeElement workflow) {
    this.workflow = ClassName.get(workflow);
  }

  static boolean isVoid(ExecutableElement method) {
    return method.getReturnType().getKind() == TypeKind.VOID;
  }

  CodeBlock node(NodeBinding node) {
    List<CodeBlock> arguments = new ArrayList<>();
    int reads = 0;
    for (Parameter parameter : node.parameters()) {
      arguments.add(
          switch (parameter.role()) {
            case PREVIOUS -> Literals.cast(parameter.type(), "previous");
            case READ -> Literals.cast(parameter.type(), "reads[" + reads++ + "]");
            case CONTEXT -> CodeBlock.of("context");
          });
    }
    return call(node.method(), arguments);
  }

  CodeBlock child(NodeBinding subflow) {
    return call(subflow.method(), List.of());
  }

  /** Calls a helper with as many of these {@code Object} variables as it takes. */
  CodeBlock helper(Helper helper, String... variables) {
    List<CodeBlock> arguments = new ArrayList<>();
    for (int i = 0; i < helper.parameters().size(); i++) {
      arguments.add(Literals.cast(helper.parameters().get(i), variables[i]));
    }
    return call(helper.method(), arguments);
  }

  CodeBlock fallback(Helper helper) {
    CodeBlock item = Literals.cast(helper.parameters().get(0), "item");
    return call(helper.method(), List.of(item, CodeBlock.of("failure")));
  }

  CodeBlock onlyIf(Helper helper) {
    return askAboutThrown(helper, "", "!($L) ||$W$L");
  }

  CodeBlock delayFrom(Helper helper) {
    boolean optional = !TypeName.get(helper.returns()).equals(ClassName.get(Duration.class));
    return askAboutThrown(helper, optional ? ".orElse(null)" : "", "$L$W? $L$W: null");
  }

  /** A helper may take fewer exceptions than are retried, so {@code guarded} tests for its own. */
  private CodeBlock askAboutThrown(Helper helper, String suffix, String guarded) {
    TypeName taken = TypeName.get(helper.parameters().get(0));
    if (taken.equals(THROWABLE) || taken.equals(ClassName.OBJECT)) {
      return CodeBlock.of("$L$L", call(helper.method(), List.of(CodeBlock.of("thrown"))), suffix);
    }
    return CodeBlock.of(
        guarded,
        CodeBlock.of("thrown instanceof $T", ValueTypes.raw(taken)),
        CodeBlock.of("$L$L", helper(helper, "thrown"), suffix));
  }

  static CodeBlock accessor(Accessor accessor, String variable) {
    return CodeBlock.of(
        "($L).$L()", Literals.cast(accessor.owner(), variable), accessor.method().getSimpleName());
  }

  static CodeBlock thrownIsAny(List<TypeElement> exceptions) {
    return exceptions.stream()
        .map(type -> CodeBlock.of("thrown instanceof $T", ClassName.get(type)))
        .collect(CodeBlock.joining("$W|| "));
  }

  private CodeBlock call(ExecutableElement method, List<CodeBlock> arguments) {
    CodeBlock receiver =
        method.getModifiers().contains(Modifier.STATIC)
            ? CodeBlock.of("$T", workflow)
            : CodeBlock.of("nodes");
    return CodeBlock.of(
        "$L.$L($L)", receiver, method.getSimpleName(), CodeBlock.join(arguments, ",$W"));
  }
}
