package dev.sluice.processor.read;

import dev.sluice.processor.source.CodePlace;
import dev.sluice.processor.source.Findings;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** The methods of a class by name, inherited ones included, but not those of {@code Object}. */
public final class Methods {
  private final Map<String, List<Method>> byName = new TreeMap<>();
  private final TypeElement owner;
  private final Elements elements;

  Methods(TypeElement owner, Elements elements, Findings findings) {
    this.owner = owner;
    this.elements = elements;
    for (TypeElement type : ancestry(owner, findings)) {
      ElementFilter.methodsIn(type.getEnclosedElements()).stream()
          .filter(method -> type.equals(owner) || isOfInterestToSubtypes(method, type))
          .forEach(this::add);
    }
  }

  /** Returns the methods of one name: several if it is overloaded. */
  public List<Method> named(String name) {
    return byName.getOrDefault(name, List.of());
  }

  /** Returns the names, in order. */
  public Set<String> names() {
    return byName.keySet();
  }

  Stream<Method> stream() {
    return byName.values().stream().flatMap(List::stream);
  }

  /** Returns a type and its supertypes: classes before interfaces, and the nearest first. */
  static Set<TypeElement> ancestry(TypeElement type, Findings findings) {
    Set<TypeElement> found = new LinkedHashSet<>();
    Deque<TypeMirror> pending = new ArrayDeque<>(List.of(type.asType()));
    while (!pending.isEmpty()) {
      TypeMirror next = pending.removeFirst();
      if (next.getKind() == TypeKind.ERROR) {
        findings.unresolved(CodePlace.of(type), "the supertype " + next);
      } else if (next instanceof DeclaredType declared
          && declared.asElement() instanceof TypeElement element
          && !element.getQualifiedName().contentEquals(Object.class.getName())
          && found.add(element)) {
        pending.addFirst(element.getSuperclass());
        pending.addAll(element.getInterfaces());
      }
    }
    return found;
  }

  /** One that is annotated but not inherited is kept, so that it gets an error and not silence. */
  private static boolean isOfInterestToSubtypes(ExecutableElement method, TypeElement type) {
    Set<Modifier> modifiers = method.getModifiers();
    if (modifiers.contains(Modifier.PRIVATE)) {
      return !Annotations.ofSluice(method).isEmpty();
    }
    return !(modifiers.contains(Modifier.STATIC) && type.getKind().isInterface());
  }

  private void add(ExecutableElement method) {
    List<Method> namesakes =
        byName.computeIfAbsent(method.getSimpleName().toString(), name -> new ArrayList<>());
    for (Method known : namesakes) {
      if (elements.overrides(known.element(), method, owner)
          || elements.hides(known.element(), method)) {
        known.declarations().add(method);
        return;
      }
      if (elements.overrides(method, known.element(), owner)) {
        known.declarations().add(0, method);
        return;
      }
    }
    namesakes.add(new Method(new ArrayList<>(List.of(method))));
  }
}
