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

  /** A switch on an enum costs a hidden class, to compile and to load, which a few tests do not. */
  private static final int MOST_TESTED_CONSTANTS = 8;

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
      case ENUM -> hasFewLabels(routes) ? byTests(signature, routes) : bySwitch(signature, routes);
      case STRING, INT -> bySwitch(signature, routes);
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

  private static boolean hasFewLabels(List<List<Label>> routes) {
    return routes.stream().mapToInt(List::size).sum() <= MOST_TESTED_CONSTANTS;
  }

  private static List<MethodSpec> bySwitch(MethodSpec signature, List<List<Label>> routes) {
    Switch code = new Switch(signature, NO_ROUTE);
    for (int i = 0; i < routes.size(); i++) {
      code.add(routes.get(i).stream().map(RouteMethods::asCase).toList(), CodeBlock.of("$L", i));
    }
    return code.methods();
  }

  private static List<MethodSpec> byTests(MethodSpec signature, List<List<Label>> routes) {
    List<CodeBlock> tests = new ArrayList<>();
    for (int i = 0; i < routes.size(); i++) {
      for (Label label : routes.get(i)) {
        tests.add(
            CodeBlock.of(
                "if ($L) {\n$>return $L;\n$<}\n",
                test(label, signature.parameters().get(0).type()),
                i));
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

  private static CodeBlock asCase(Label label) {
    if (label instanceof Label.Constant constant) {
      return CodeBlock.of("$L", constant.name());
    }
    return label instanceof Label.Text text
        ? Literals.string(text.value())
        : CodeBlock.of("$L", ((Label.Int) label).value());
  }

  private static CodeBlock test(Label label, TypeName labelType) {
    if (label instanceof Label.Constant constant) {
      return CodeBlock.of("label == $T.$L", labelType, constant.name());
    }
    return label instanceof Label.Bool bool
        ? CodeBlock.of(bool.value() ? "label" : "!label")
        : CodeBlock.of("label instanceof $T", ClassName.get(((Label.Subtype) label).type()));
  }
}
