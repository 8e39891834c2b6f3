package dev.sluice.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.sluice.processor.binding.Label;
import dev.sluice.processor.binding.RouterBinding;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the method that finds which route of one router has a label. */
final class RouteMethods {
  private static final CodeBlock NO_ROUTE = CodeBlock.of("NO_ROUTE");

  private RouteMethods() {}

  /** Returns the method, which takes an argument of {@link #parameterType}, and its parts. */
  static List<MethodSpec> of(String name, RouterBinding router) {
    MethodSpec signature =
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.PRIVATE)
            .returns(int.class)
            .addParameter(parameterType(router), "label")
            .build();
    List<List<Label>> routes = router.routes();
    return switch (router.kind()) {
      case ENUM, STRING, INT -> bySwitch(signature, routes);
      case BOOLEAN, SEALED -> byTests(signature, routes);
    };
  }

  static TypeName parameterType(RouterBinding router) {
    return switch (router.kind()) {
      case ENUM, STRING -> TypeName.get(router.labelType());
      case INT -> TypeName.INT;
      case BOOLEAN -> TypeName.BOOLEAN;
      case SEALED -> ClassName.OBJECT;
    };
  }

  private static List<MethodSpec> bySwitch(MethodSpec signature, List<List<Label>> routes) {
    Switch code = new Switch(signature, NO_ROUTE);
    for (int i = 0; i < routes.size(); i++) {
      code.add(routes.get(i).stream().map(RouteMethods::match).toList(), CodeBlock.of("$L", i));
    }
    return code.methods();
  }

  private static List<MethodSpec> byTests(MethodSpec signature, List<List<Label>> routes) {
    List<CodeBlock> tests = new ArrayList<>();
    for (int i = 0; i < routes.size(); i++) {
      for (Label label : routes.get(i)) {
        tests.add(CodeBlock.of("if ($L) {\n$>return $L;\n$<}\n", match(label), i));
      }
    }
    List<List<CodeBlock>> parts = Split.intoMethods(tests, Split::bytes);
    List<MethodSpec> methods = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      MethodSpec.Builder method = Switch.part(signature, i);
      parts.get(i).forEach(method::addCode);
      CodeBlock rest = i + 1 < parts.size() ? Switch.callPart(signature, i + 1) : NO_ROUTE;
      methods.add(method.addStatement("return $L", rest).build());
    }
    return methods;
  }

  /** Returns a label as a {@code case} or as a condition, whichever its kind is tested by. */
  private static CodeBlock match(Label label) {
    if (label instanceof Label.Constant constant) {
      return CodeBlock.of("$L", constant.name());
    }
    if (label instanceof Label.Text text) {
      return Literals.string(text.value());
    }
    if (label instanceof Label.Int number) {
      return CodeBlock.of("$L", number.value());
    }
    if (label instanceof Label.Bool bool) {
      return CodeBlock.of(bool.value() ? "label" : "!label");
    }
    return CodeBlock.of("label instanceof $T", ClassName.get(((Label.Subtype) label).type()));
  }
}
