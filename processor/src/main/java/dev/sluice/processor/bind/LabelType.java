package dev.sluice.processor.bind;

import static java.util.Objects.requireNonNull;

import dev.sluice.processor.binding.Label;
import dev.sluice.processor.binding.RouterBinding.Kind;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** The type of a router's labels: which labels exist, and what a label's text means. */
final class LabelType {
  private final Kind kind;
  private final DeclaredType type;
  private final JavaTypes types;

  /** Every label of an enum, a boolean or a sealed type, by its full name. */
  private final Map<String, Label> labels = new LinkedHashMap<>();

  private final Map<TypeElement, DeclaredType> subtypes = new HashMap<>();

  private LabelType(Kind kind, DeclaredType type, JavaTypes types) {
    this.kind = kind;
    this.type = type;
    this.types = types;
    switch (kind) {
      case ENUM ->
          type.asElement().getEnclosedElements().stream()
              .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
              .map(constant -> constant.getSimpleName().toString())
              .forEach(name -> labels.put(name, new Label.Constant(name)));
      case BOOLEAN ->
          Stream.of(true, false)
              .forEach(value -> labels.put(value.toString(), new Label.Bool(value)));
      case SEALED -> addSubtypes(type);
      case STRING, INT -> {}
    }
  }

  /** Returns the labels of a boxed type, unless it is none of the five kinds. */
  static Optional<LabelType> of(TypeMirror type, JavaTypes types) {
    return type instanceof DeclaredType declared
        ? kindOf(declared, types).map(kind -> new LabelType(kind, declared, types))
        : Optional.empty();
  }

  private static Optional<Kind> kindOf(DeclaredType type, JavaTypes types) {
    if (type.asElement().getKind() == ElementKind.ENUM) {
      return Optional.of(Kind.ENUM);
    }
    if (type.asElement().getModifiers().contains(Modifier.SEALED)) {
      return Optional.of(Kind.SEALED);
    }
    return Map.of(String.class, Kind.STRING, Integer.class, Kind.INT, Boolean.class, Kind.BOOLEAN)
        .entrySet()
        .stream()
        .filter(entry -> types.is(type, entry.getKey()))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  Kind kind() {
    return kind;
  }

  DeclaredType type() {
    return type;
  }

  /** Returns what some text could mean: nothing, one label, or subtypes that share a name. */
  List<Label> meanings(String text) {
    return switch (kind) {
      case STRING -> List.of(new Label.Text(text));
      case INT -> integer(text);
      case ENUM, BOOLEAN -> Stream.ofNullable(labels.get(text)).toList();
      case SEALED ->
          labels.entrySet().stream()
              .filter(label -> ("." + label.getKey()).endsWith("." + text))
              .map(Map.Entry::getValue)
              .toList();
    };
  }

  /** Returns the labels that the type lists, as people write them. */
  List<String> names() {
    return labels.keySet().stream().map(LabelType::simple).toList();
  }

  /** Returns the listed labels that none of these covers. */
  List<String> namesBesides(Set<Label> routed) {
    return labels.entrySet().stream()
        .filter(
            label -> !isOnlyAGroup(label.getValue()) && overlap(label.getValue(), routed).isEmpty())
        .map(label -> simple(label.getKey()))
        .toList();
  }

  /** Returns one of the other labels that is this label, or its subtype or supertype. */
  Optional<Label> overlap(Label label, Set<Label> others) {
    if (!(label instanceof Label.Subtype subtype)) {
      return Optional.of(label).filter(others::contains);
    }
    return others.stream()
        .filter(
            other ->
                other instanceof Label.Subtype that
                    && (types.isSubclass(subtype.type(), that.type())
                        || types.isSubclass(that.type(), subtype.type())))
        .findFirst();
  }

  /** Returns the type of the values that match a label. */
  TypeMirror narrowed(Label label) {
    return label instanceof Label.Subtype subtype
        ? requireNonNull(subtypes.get(subtype.type()))
        : type;
  }

  private static boolean isOnlyAGroup(Label label) {
    return label instanceof Label.Subtype subtype
        && subtype.type().getKind() != ElementKind.ENUM
        && subtype.type().getModifiers().containsAll(Set.of(Modifier.SEALED, Modifier.ABSTRACT));
  }

  private void addSubtypes(DeclaredType parent) {
    for (TypeMirror permitted : ((TypeElement) parent.asElement()).getPermittedSubclasses()) {
      TypeElement element = (TypeElement) ((DeclaredType) permitted).asElement();
      Optional<DeclaredType> subtype = types.narrow(parent, element);
      if (subtype.isPresent() && subtypes.putIfAbsent(element, subtype.get()) == null) {
        labels.put(element.getQualifiedName().toString(), new Label.Subtype(element));
        if (element.getKind() != ElementKind.ENUM) {
          addSubtypes(subtype.get());
        }
      }
    }
  }

  private static List<Label> integer(String text) {
    try {
      return List.of(new Label.Int(Integer.parseInt(text)));
    } catch (NumberFormatException e) {
      return List.of();
    }
  }

  private static String simple(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }
}
