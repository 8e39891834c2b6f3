package dev.sluice.processor.bind;

import dev.sluice.Failure;
import dev.sluice.processor.binding.Helper;
import dev.sluice.processor.binding.PauseBinding;
import dev.sluice.processor.binding.RetryBinding;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.diagnostic.Note;
import dev.sluice.processor.model.EachSpec;
import dev.sluice.processor.model.Link;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.PauseSpec;
import dev.sluice.processor.model.RetrySpec;
import dev.sluice.processor.read.Method;
import dev.sluice.processor.read.Methods;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
                        || types.holds(method.returns(), Optional.class, duration))));
  }

  List<TypeElement> exceptions(List<Located<String>> names) {
    List<TypeElement> exceptions = new ArrayList<>();
    for (Located<String> name : names) {
      Optional<TypeMirror> type =
          scope
              .reading()
              .types()
              .get(name)
              .filter(named -> scope.access().requireResolved(named, name.place()));
      if (type.isPresent() && types.fits(type.get(), types.of(Throwable.class))) {
        scope.access().requireVisible(type.get(), name.place());
        exceptions.add((TypeElement) ((DeclaredType) type.get()).asElement());
      } else if (type.isPresent()) {
        scope.mismatch(
            name.place(),
            JavaTypes.show(type.get()) + " is not an exception",
            "Name a subclass of Throwable.");
      }
    }
    return exceptions;
  }

  /** Returns the exceptions of each error edge, and notes one that an earlier edge always takes. */
  List<List<TypeElement>> handlers(List<Link> edges) {
    List<List<TypeElement>> handlers = new ArrayList<>();
    Set<TypeElement> caught = new HashSet<>();
    for (Link edge : edges) {
      List<TypeElement> own = exceptions(edge.labels());
      if (!own.isEmpty()
          && own.stream()
              .allMatch(
                  type -> caught.stream().anyMatch(earlier -> types.isSubclass(type, earlier)))) {
        scope
            .findings()
            .note(
                new Note(
                    edge.place(),
                    "this error edge is never taken: an earlier one matches all that it does",
                    "The first match wins, so put the narrower one first."));
      }
      caught.addAll(own);
      handlers.add(own);
    }
    return handlers;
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
            method ->
                takes(method, question)
                    && types.holds(method.returns(), Optional.class, response)));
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

  private String shown(TypeMirror type) {
    return JavaTypes.show(types.argument(type));
  }
}
