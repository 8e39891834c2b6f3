package dev.sluice.values;

import static java.util.Objects.requireNonNull;

import dev.sluice.Failure;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import tools.jackson.databind.JavaType;

/** Chooses the form of one declared type and of everything in it, or says which part has none. */
final class FormFinder {
  // Only a type such as Nest<T>(Nest<List<T>> next) comes near it, and that one would never end.
  private static final int MAX_EXPANSIONS = 16;

  private final ValueOptions options;
  private final Codecs codecs;
  private final Mapping mapping;
  private final Map<JavaType, Form> forms = new HashMap<>();
  private final Map<JavaType, ObjectForm> objects = new HashMap<>();
  private final List<JavaType> expanding = new ArrayList<>();

  FormFinder(ValueOptions options, Codecs codecs, Mapping mapping) {
    this.options = options;
    this.codecs = codecs;
    this.mapping = mapping;
  }

  Form formOf(JavaType type) {
    Form form = forms.get(type);
    if (form == null) {
      form = choose(type);
      forms.put(type, form);
    }
    return form;
  }

  private Form choose(JavaType type) {
    Class<?> raw = type.getRawClass();
    if (raw == void.class || raw == Void.class) {
      return new VoidForm();
    }
    if (raw.isPrimitive()) {
      return new PrimitiveForm(
          raw, requireNonNull(Scalars.formOf(MethodType.methodType(raw).wrap().returnType())));
    }
    TypedCodec<?> codec = codecs.find(raw);
    if (codec != null) {
      return new CodecForm(raw, codec);
    }
    Form scalar = Scalars.formOf(raw);
    if (scalar != null) {
      return scalar;
    }
    if (raw.isEnum()) {
      return new EnumForm(raw);
    }
    if (raw.isArray()) {
      return new ArrayForm(sequence(raw, type.getContentType()));
    }
    if (raw == Failure.class) {
      return object(type, () -> Layout.ofFailure(mapping.types()));
    }
    return Types.isFromJdk(raw) ? jdkContainer(type) : userType(type);
  }

  private Form jdkContainer(JavaType type) {
    Class<?> raw = type.getRawClass();
    JavaType first = type.containedTypeOrUnknown(0);
    if (raw == Optional.class) {
      return new OptionalForm(new Sequence(raw, formOf(first)));
    }
    Class<?> primitive = OptionalForm.PRIMITIVES.get(raw);
    if (primitive != null) {
      return new OptionalForm(sequence(raw, mapping.types().constructType(primitive)));
    }
    var collection = Containers.collection(raw, first.getRawClass());
    if (collection != null) {
      return new CollectionForm(sequence(raw, first), collection);
    }
    var map = Containers.map(raw, first.getRawClass());
    if (map != null) {
      if (!(formOf(first) instanceof TextForm keys)) {
        throw new Mismatch(
            Types.name(first)
                + " cannot be the key of a map; use a string, number or enum, or "
                + Types.USE_A_CODEC);
      }
      return new MapForm(raw, keys, element(type.containedTypeOrUnknown(1)), map);
    }
    if (raw == Object.class) {
      throw new Mismatch(
          "java.lang.Object, a wildcard or a raw type does not say what to read back; declare a record, a sealed type or JsonNode");
    }
    if (mapping.hasModuleFor(raw)) {
      return mapping.formOf(type);
    }
    throw new Mismatch(
        Types.name(type)
            + " is not among the JDK's types that can be stored; "
            + Types.USE_A_CODEC);
  }

  private Form userType(JavaType type) {
    Class<?> raw = type.getRawClass();
    if (!raw.isSealed() || mapping.isCustom(type)) {
      return unsealed(type);
    }
    SealedForm sealed = new SealedForm(raw);
    forms.put(type, sealed);
    addSubtypes(sealed, type);
    return sealed;
  }

  private void addSubtypes(SealedForm sealed, JavaType type) {
    Class<?> raw = type.getRawClass();
    for (Class<?> permitted : raw.getPermittedSubclasses()) {
      JavaType subtype = mapping.subtype(type, permitted);
      if (subtype == null) {
        continue;
      }
      if (permitted.isSealed() && !permitted.isEnum() && codecs.find(permitted) == null) {
        addSubtypes(sealed, subtype);
      } else {
        addSubtype(sealed, subtype, this::formOf);
      }
    }
    if (!Types.isAbstract(raw)) {
      addSubtype(sealed, type, this::unsealed);
    }
  }

  private static void addSubtype(
      SealedForm sealed, JavaType type, Function<JavaType, Form> finder) {
    try {
      sealed.add(type.getRawClass(), finder.apply(type));
    } catch (Mismatch e) {
      throw e.inSubtype(type.getRawClass().getSimpleName());
    }
  }

  private Form unsealed(JavaType type) {
    if (mapping.isCustom(type)) {
      return mapping.formOf(type);
    }
    if (Types.isAbstract(type.getRawClass())) {
      throw new Mismatch(
          Types.name(type)
              + " is abstract and not sealed, so nothing says which class to read back; seal it, or "
              + Types.USE_A_CODEC);
    }
    return type.isRecordType()
        ? record(type)
        : object(type, () -> Beans.layoutOf(mapping.describe(type)));
  }

  private ObjectForm record(JavaType type) {
    return object(type, () -> Layout.ofRecord(type, mapping.types()));
  }

  private ObjectForm object(JavaType type, Supplier<Layout> layout) {
    ObjectForm form = objects.get(type);
    if (form == null) {
      if (isEndless(type)) {
        throw new Mismatch(
            "the type arguments of " + type.getRawClass().getTypeName() + " grow without end");
      }
      form = new ObjectForm(layout.get());
      objects.put(type, form);
      expanding.add(type);
      form.link(this::formOf);
      for (Upgrade<?, ?> upgrade : options.upgradesTo(type.getRawClass())) {
        try {
          form.addEarlier(record(mapping.types().constructType(upgrade.earlier())), upgrade::apply);
        } catch (Mismatch e) {
          throw e.inSubtype(upgrade.earlier().getSimpleName());
        }
      }
      expanding.remove(expanding.size() - 1);
    }
    return form;
  }

  private boolean isEndless(JavaType type) {
    int length = type.toCanonical().length();
    return expanding.stream()
            .filter(
                outer ->
                    outer.hasRawClass(type.getRawClass()) && outer.toCanonical().length() < length)
            .count()
        >= MAX_EXPANSIONS;
  }

  private Sequence sequence(Class<?> type, JavaType element) {
    return new Sequence(type, element(element));
  }

  private Form element(JavaType type) {
    try {
      return formOf(type);
    } catch (Mismatch e) {
      throw e.inElement("*");
    }
  }
}
