package dev.sluice.values;

import static java.util.Objects.requireNonNull;

import dev.sluice.Failure;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.type.TypeFactory;

/** How an object is taken apart into named properties, and made again from them. */
record Layout(Class<?> type, List<Property> properties, Maker maker) {
  record Property(String name, JavaType type, Getter getter) {}

  interface Getter {
    @Nullable Object get(Object owner) throws ReflectiveOperationException;
  }

  interface Maker {
    Object make(@Nullable Object[] values) throws ReflectiveOperationException;
  }

  static Layout ofRecord(JavaType type, TypeFactory types) {
    RecordComponent[] components = type.getRawClass().getRecordComponents();
    List<Property> properties = new ArrayList<>();
    for (RecordComponent component : components) {
      Method accessor = opened(component.getAccessor(), type);
      JavaType resolved = types.resolveMemberType(component.getGenericType(), type.getBindings());
      properties.add(new Property(component.getName(), resolved, accessor::invoke));
    }
    Class<?>[] parameters =
        Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new);
    try {
      Constructor<?> canonical =
          opened(type.getRawClass().getDeclaredConstructor(parameters), type);
      return new Layout(type.getRawClass(), properties, canonical::newInstance);
    } catch (NoSuchMethodException e) {
      throw new Mismatch(Types.name(type) + " has no canonical constructor", e);
    }
  }

  static Layout ofFailure(TypeFactory types) {
    JavaType text = types.constructType(String.class);
    List<Property> properties =
        List.of(
            new Property("node", text, f -> ((Failure) f).node()),
            new Property("attempts", types.constructType(int.class), f -> ((Failure) f).attempts()),
            new Property("type", text, f -> ((Failure) f).type()),
            new Property("message", text, f -> ((Failure) f).message()),
            new Property("stackTrace", text, f -> ((Failure) f).stackTrace()));
    return new Layout(
        Failure.class,
        properties,
        v ->
            Failure.of(text(v[0]), (int) requireNonNull(v[1]), text(v[2]), text(v[3]), text(v[4])));
  }

  private static String text(@Nullable Object value) {
    return (String) requireNonNull(value);
  }

  static <T extends AccessibleObject> T opened(T member, JavaType owner) {
    if (!member.trySetAccessible()) {
      throw new Mismatch(
          "the module of "
              + Types.name(owner)
              + " does not open its package; open it, or "
              + Types.USE_A_CODEC);
    }
    return member;
  }

  @Nullable Object get(int index, Object owner) {
    try {
      return properties.get(index).getter().get(owner);
    } catch (ReflectiveOperationException e) {
      throw failed("its accessor", e);
    }
  }

  Object make(@Nullable Object[] values) {
    try {
      return maker.make(values);
    } catch (ReflectiveOperationException e) {
      throw failed("making a " + type.getTypeName() + " from its fields", e);
    }
  }

  private static Mismatch failed(String action, ReflectiveOperationException e) {
    Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
    return new Mismatch(action + " threw " + cause, cause);
  }
}
