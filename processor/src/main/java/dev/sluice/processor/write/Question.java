package dev.sluice.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.sluice.Failure;
import dev.sluice.NodeContext;
import dev.sluice.spi.Shape;
import dev.sluice.spi.ValueType;
import dev.sluice.spi.Wiring;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** The methods of {@link Wiring} that switch on a node, and what each says of other nodes. */
enum Question {
  CALL(
      override("call", Object.class, Throwable.class)
          .addParameter(Object.class, "previous")
          .addParameter(Object[].class, "reads")
          .addParameter(NodeContext.class, "context"),
      noSuch("method")),
  LABEL(
      override("label", Object.class, Exception.class).addParameter(Object.class, "output"),
      "output"),
  ROUTE(override("route", int.class).addParameter(Object.class, "label"), "NO_ROUTE"),
  RETRIES(override("retries", boolean.class).addParameter(Throwable.class, "thrown"), "false"),
  ONLY_IF(
      override("onlyIf", boolean.class, Exception.class).addParameter(Throwable.class, "thrown"),
      "true"),
  DELAY_FROM(
      override("delayFrom", Duration.class, Exception.class)
          .addParameter(Throwable.class, "thrown"),
      "null"),
  HANDLES(
      override("handles", boolean.class)
          .addParameter(int.class, "handler")
          .addParameter(Throwable.class, "thrown"),
      "false"),
  ITEMS(
      override("items", List.class, Exception.class)
          .returns(ofAnything(List.class))
          .addParameter(Object.class, "previous"),
      "super.items(node, previous)"),
  FALLBACK(
      override("fallback", Object.class, Throwable.class)
          .addParameter(Object.class, "item")
          .addParameter(Failure.class, "failure"),
      noSuch("fallback")),
  RESPONSE(override("response", Shape.class), noSuch("pause")),
  CHECK(
      override("check", void.class, Exception.class)
          .addParameter(Object.class, "question")
          .addParameter(Object.class, "reply"),
      ""),
  AUTO(
      override("auto", Optional.class, Exception.class)
          .returns(ofAnything(Optional.class))
          .addParameter(Object.class, "question"),
      "super.auto(node, question)"),
  CHILD(override("child", Wiring.class), noSuch("subflow")),
  RETURN_TYPE(override("returnType", ValueType.class), noSuch("method")),
  PREVIOUS_TYPE(override("previousType", ValueType.class), "null"),
  RESPONSE_TYPE(override("responseType", ValueType.class), noSuch("pause")),
  ITEM_TYPE(override("itemType", ValueType.class), noSuch("mapped node"));

  @SuppressWarnings("ImmutableEnumChecker") // JavaPoet's specs are immutable.
  private final MethodSpec signature;

  private final String otherwise;

  Question(MethodSpec.Builder signature, String otherwise) {
    this.signature = signature.build();
    this.otherwise = otherwise;
  }

  Switch newSwitch() {
    return new Switch(signature, CodeBlock.of(otherwise));
  }

  private static MethodSpec.Builder override(String name, Class<?> returns, Class<?>... thrown) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC)
        .returns(returns)
        .addParameter(int.class, "node")
        .addExceptions(Arrays.stream(thrown).map(ClassName::get).toList());
  }

  private static TypeName ofAnything(Class<?> generic) {
    return ParameterizedTypeName.get(
        ClassName.get(generic), WildcardTypeName.subtypeOf(Object.class));
  }

  private static String noSuch(String what) {
    return "throw noSuch(\"" + what + "\", node)";
  }
}
