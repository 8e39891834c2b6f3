package dev.sluice.processor.bind;

import dev.sluice.Failure;
import dev.sluice.processor.binding.Helper;
import dev.sluice.processor.binding.PauseBinding;
import dev.sluice.processor.binding.RetryBinding;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.model.EachSpec;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.PauseSpec;
import dev.sluice.processor.model.RetrySpec;
import dev.sluice.processor.read.Method;
import dev.sluice.processor.read.Methods;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** Binds the methods that settings name, and the exceptions that retries and error edges list. */
final class Helpers {
  private final Scope scope;
  private final JavaTypes types;

  Helpers(Scope scope) {
    this.scope = scope;
    this.types = scope.types();
  }

  RetryBinding retry(RetrySpec retry) {
    List<TypeElement> on = exceptions(retry.on());
    String exception = on.size() == 1 ? on.get(0).getSimpleName().toString() : "Exception";
    TypeMirror duration = types.of(Duration.class);
    return new RetryBinding(
        on,
        bind(
            "onlyIf",
            retry.onlyIf(),
            "boolean %s(" + exception + " e)",
            method ->
                takesOneOf(method, on) && types.is(types.boxed(method.returns()), Boolean.class)),
        bind(
            "delayFrom",
            retry.delayFrom(),
            "Optional<Duration> %s(" + exception + " e)",
            method ->
                takesOneOf(method, on)
                    && (types.fits(method.returns(), duration)
                        || givesOptional(method, duration))));
  }

  List<TypeElement> exceptions(List<Located<String>> names) {
    List<TypeElement> exceptions = new ArrayList<>();
    for (Located<String> name : names) {
      scope
          .reading()
          .types()
          .get(name)
          .ifPresent(
              type -> {
                if (!scope.access().requireResolved(type, name.place())) {
                  return;
                }
                if (types.fits(type, types.of(Throwable.class))) {
                  scope.access().requireVisible(type, name.place());
                  exceptions.add((TypeElement) ((DeclaredType) type).asElement());
                } else {
                  scope.mismatch(
                      name.place(),
                      JavaTypes.show(type) + " is not an exception",
                      "Name a subclass of Throwable.");
                }
              });
    }
    return exceptions;
  }

  PauseBinding pause(PauseSpec pause, TypeMirror asked, TypeMirror response) {
    TypeMirror question = JavaTypes.isNothing(asked) ? types.argument(asked) : asked;
    String takes = "%s(" + shown(question) + " question";
    return new PauseBinding(
        response,
        bind(
            "check",
            pause.check(),
            "void " + takes + ", " + shown(response) + " reply)",
            method -> takes(method, question, response) && JavaTypes.isNothing(method.returns())),
        bind(
            "auto",
            pause.auto(),
            "Optional<" + shown(response) + "> " + takes + ")",
            method -> takes(method, question) && givesOptional(method, response)));
  }

  Optional<Helper> fallback(EachSpec each, TypeMirror item, TypeMirror result) {
    boolean givesNothing = JavaTypes.isNothing(result);
    return bind(
        "fallback",
        each.fallback(),
        (givesNothing ? "void" : shown(result)) + " %s(" + shown(item) + " item, Failure failure)",
        method ->
            takes(method, item, types.of(Failure.class))
                && (givesNothing
                    ? JavaTypes.isNothing(types.value(method.returns()))
                    : types.fits(method.returns(), result)));
  }

  private Optional<Helper> bind(
      String option, Optional<Located<String>> name, String form, Predicate<Helper> suits) {
    return name.flatMap(
        stated -> bind(option, stated, "`" + form.formatted(stated.value()) + "`", suits));
  }

  private Optional<Helper> bind(
      String option, Located<String> name, String wanted, Predicate<Helper> suits) {
    Methods methods = scope.reading().methods();
    List<Method> namesakes = methods.named(name.value());
    if (namesakes.isEmpty()) {
      scope.error(
          name.place(),
          Code.BAD_VALUE,
          "`"
              + option
              + "` names '"
              + name.value()
              + "', but "
              + scope.workflow().getSimpleName()
              + " has no such method",
          scope.findings().didYouMean(name.value(), methods.names(), "Add " + wanted + "."));
      return Optional.empty();
    }
    Optional<Helper> helper = scope.callable(namesakes, "the " + option + " method", name.place());
    if (!option.equals("fallback")) {
      helper.ifPresent(
          found ->
              scope.access().requireThrowsAtMost(found.method(), Exception.class, name.place()));
    }
    if (helper.isPresent() && !suits.test(helper.get())) {
      scope.mismatch(
          name.place(),
          "'" + name.value() + "' has the wrong signature for `" + option + "`",
          "Declare it as " + wanted + ".");
    }
    return helper;
  }

  private boolean takes(Helper method, TypeMirror... arguments) {
    return method.parameters().size() == arguments.length
        && IntStream.range(0, arguments.length)
            .allMatch(i -> types.fits(arguments[i], method.parameters().get(i)));
  }

  /** A method for an exception that is unrelated to those listed would never be asked. */
  private boolean takesOneOf(Helper method, List<TypeElement> listed) {
    if (method.parameters().size() != 1
        || !types.fits(method.parameters().get(0), types.of(Throwable.class))) {
      return false;
    }
    TypeMirror taken = method.parameters().get(0);
    return listed.isEmpty()
        || listed.stream()
            .map(TypeElement::asType)
            .anyMatch(type -> types.fits(type, taken) || types.fits(taken, type));
  }

  private boolean givesOptional(Helper method, TypeMirror content) {
    return types
        .content(method.returns(), Optional.class)
        .filter(given -> types.fits(given, content))
        .isPresent();
  }

  private String shown(TypeMirror type) {
    return JavaTypes.show(types.argument(type));
  }
}
