package dev.sluice.processor.shape;

import dev.sluice.processor.shape.Definition.Component;
import dev.sluice.processor.shape.Definition.OfRecord;
import dev.sluice.processor.shape.Definition.OfSealed;
import dev.sluice.spi.shape.NumberShape;
import dev.sluice.spi.shape.PlainShape;
import dev.sluice.spi.shape.Scalar;
import dev.sluice.spi.shape.Shapes;
import dev.sluice.spi.shape.TextShape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/** Reads one type, and every type that it holds, into a shape. */
final class TypeWalk {
  // A generic record can hold ever larger versions of itself, so the walk needs ends of its own.
  private static final int MAX_DEPTH = 100;
  private static final int MAX_DEFINITIONS = 1000;
  private static final int MAX_KEY_LENGTH = 10_000;

  private static final String USE_A_SHAPE =
      "Use a record, an enum, a sealed type of records, a string, number, boolean or date, or an"
          + " Optional, List, Set or Map of those.";

  private static final Map<String, Scalar> SCALARS =
      Stream.<Scalar[]>of(PlainShape.values(), NumberShape.values(), TextShape.values())
          .flatMap(Arrays::stream)
          .collect(Collectors.toMap(scalar -> scalar.type().getName(), scalar -> scalar));

  private final Types types;
  private final Generics generics;
  private final Predicate<TypeElement> visible;
  private final Set<String> seen = new HashSet<>();
  private final Map<String, Definition> definitions = new LinkedHashMap<>();
  private int depth;

  TypeWalk(Types types, Predicate<TypeElement> visible) {
    this.types = types;
    this.generics = new Generics(types);
    this.visible = visible;
  }

  TypeShape shapeOf(TypeMirror type) {
    return new TypeShape(form(type, ""), Collections.unmodifiableMap(definitions));
  }

  private Form form(TypeMirror written, String path) {
    TypeMirror type = Generics.bound(written);
    if (type.getKind().isPrimitive()) {
      return declared((DeclaredType) types.boxedClass((PrimitiveType) type).asType(), path);
    }
    return switch (type.getKind()) {
      case DECLARED -> declared((DeclaredType) type, path);
      case ERROR ->
          throw new Shapeless(
              new NoShape(path, type + " cannot be found", "Import or declare it.", true));
      case ARRAY -> throw new Shapeless(path, type + " is an array", "Use a List.");
      case VOID -> throw new Shapeless(path, "void has no values", USE_A_SHAPE);
      default -> throw new Shapeless(path, type + " could be anything", USE_A_SHAPE);
    };
  }

  private Form declared(DeclaredType type, String path) {
    TypeElement element = (TypeElement) type.asElement();
    String name = element.getQualifiedName().toString();
    Scalar scalar = SCALARS.get(name);
    if (scalar != null) {
      return new Form.Simple(scalar);
    }
    List<? extends TypeMirror> arguments = type.getTypeArguments();
    if (arguments.size() < element.getTypeParameters().size()) {
      throw new Shapeless(
          path,
          element.getSimpleName() + " without type arguments could hold anything",
          "State them; where only a class can be named, wrap it in a record.");
    }
    return switch (name) {
      case "java.util.Optional" -> optional(form(arguments.get(0), path), path);
      case "java.util.List" -> many(List.class, arguments.get(0), path);
      case "java.util.Set" -> many(Set.class, arguments.get(0), path);
      case "java.util.Collection" -> many(Collection.class, arguments.get(0), path);
      case "java.util.Map" -> keyed(arguments.get(0), arguments.get(1), path);
      case "java.lang.Object" -> throw new Shapeless(path, "Object could be anything", USE_A_SHAPE);
      default -> usersOwn(type, element, path);
    };
  }

  private static Form optional(Form present, String path) {
    if (present instanceof Form.Absent) {
      throw new Shapeless(path, "an Optional holds an Optional", "Use one Optional.");
    }
    return new Form.Absent(present, true);
  }

  private Form many(Class<?> type, TypeMirror item, String path) {
    return new Form.Many(type, orNull(form(item, path + "[]"), item));
  }

  private Form keyed(TypeMirror keyType, TypeMirror valueType, String path) {
    Form key = form(keyType, path + "[key]");
    boolean textual =
        key instanceof Form.Simple simple
            && (simple.scalar() instanceof NumberShape number
                ? number.isInteger()
                : simple.scalar() != PlainShape.BOOLEAN);
    if (!textual && !(key instanceof Form.Choice)) {
      throw new Shapeless(
          path,
          Generics.key(keyType) + " cannot be the key of a JSON object",
          "Use strings, integers, enums, dates or UUIDs as keys.");
    }
    return new Form.Keyed(key, orNull(form(valueType, path + "[]"), valueType));
  }

  /** Any library's {@code @Nullable} counts, wherever its targets made it land. */
  private static Form orNull(Form form, AnnotatedConstruct... places) {
    boolean nullable =
        Arrays.stream(places)
            .flatMap(place -> place.getAnnotationMirrors().stream())
            .map(annotation -> annotation.getAnnotationType().asElement().getSimpleName())
            .anyMatch(name -> name.contentEquals("Nullable"));
    return nullable && !(form instanceof Form.Absent) ? new Form.Absent(form, false) : form;
  }

  private Form usersOwn(DeclaredType type, TypeElement element, String path) {
    if (element.getKind() == ElementKind.ENUM) {
      requireVisible(element, path);
      return choice(element, path);
    }
    if (element.getKind() != ElementKind.RECORD && !isSealedParent(element)) {
      throw new Shapeless(
          path,
          element.getSimpleName() + " is not a record, an enum or a sealed interface",
          USE_A_SHAPE);
    }
    String key = Generics.key(type);
    if (seen.add(key)) {
      if (++depth > MAX_DEPTH || seen.size() > MAX_DEFINITIONS || key.length() > MAX_KEY_LENGTH) {
        throw new Shapeless(
            "",
            "it holds over %d types, or types over %d deep".formatted(MAX_DEFINITIONS, MAX_DEPTH),
            "Where a generic type holds itself, keep its type arguments the same.");
      }
      DeclaredType exact = generics.withoutWildcards(type);
      String here = path.isEmpty() ? element.getSimpleName().toString() : path;
      requireVisible(element, path);
      definitions.put(key, isSealedParent(element) ? sealed(exact, here) : record(exact, here));
      depth--;
    }
    return new Form.Named(key);
  }

  private static Form choice(TypeElement element, String path) {
    List<String> constants =
        element.getEnclosedElements().stream()
            .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
            .map(member -> member.getSimpleName().toString())
            .toList();
    if (constants.isEmpty()) {
      throw new Shapeless(path, element.getSimpleName() + " has no constants", "Add one.");
    }
    return new Form.Choice(element, constants);
  }

  private OfRecord record(DeclaredType type, String path) {
    List<Component> components = new ArrayList<>();
    for (RecordComponentElement part : ((TypeElement) type.asElement()).getRecordComponents()) {
      String name = part.getSimpleName().toString();
      ExecutableElement accessor = part.getAccessor();
      TypeMirror partType = ((ExecutableType) types.asMemberOf(type, accessor)).getReturnType();
      Form form = form(partType, path + "." + name);
      if (!partType.getKind().isPrimitive()) {
        form = orNull(form, part, part.asType(), accessor, accessor.getReturnType());
      }
      components.add(new Component(name, partType, form));
    }
    return new OfRecord(type, List.copyOf(components));
  }

  private OfSealed sealed(DeclaredType type, String path) {
    // By name, since without a permits clause the order is that of the source files.
    Map<String, DeclaredType> records = new TreeMap<>();
    collectRecords(type, path, records);
    if (records.isEmpty()) {
      throw new Shapeless(path, "no record is a " + Generics.key(type), "Add one.");
    }
    List<OfRecord> variants = new ArrayList<>();
    records.forEach((name, variant) -> variants.add(record(variant, path + "(" + name + ")")));
    return new OfSealed(type, List.copyOf(variants));
  }

  private void collectRecords(DeclaredType parent, String path, Map<String, DeclaredType> records) {
    for (TypeMirror permitted : ((TypeElement) parent.asElement()).getPermittedSubclasses()) {
      TypeElement element = (TypeElement) ((DeclaredType) permitted).asElement();
      Optional<DeclaredType> subtype = generics.subtype(element, parent);
      if (subtype.isPresent() && isSealedParent(element)) {
        collectRecords(subtype.get(), path, records);
      } else if (subtype.isPresent()) {
        requireVariant(element, path);
        String name = element.getSimpleName().toString();
        DeclaredType other = records.put(name, subtype.get());
        if (other != null && !other.asElement().equals(element)) {
          throw new Shapeless(path, "two of its records are called " + name, "Rename one.");
        }
      }
    }
  }

  private void requireVariant(TypeElement element, String path) {
    if (element.getKind() != ElementKind.RECORD) {
      throw new Shapeless(
          path, "the subtype " + element.getSimpleName() + " is not a record", "Make it one.");
    }
    requireVisible(element, path);
    if (element.getRecordComponents().stream()
        .anyMatch(part -> part.getSimpleName().contentEquals(Shapes.TAG))) {
      throw new Shapeless(
          path,
          element.getSimpleName() + " has a component 'type', the field that tells subtypes apart",
          "Rename the component.");
    }
  }

  private void requireVisible(TypeElement element, String path) {
    if (!visible.test(element)) {
      throw new Shapeless(
          path,
          element.getSimpleName() + " is not visible from the workflow's package",
          "Make it public, or package-private in that package.");
    }
  }

  private static boolean isSealedParent(TypeElement element) {
    return element.getKind() == ElementKind.INTERFACE
        && element.getModifiers().contains(Modifier.SEALED);
  }
}
