package dev.sluice.values;

import java.lang.reflect.Modifier;
import java.util.StringJoiner;
import tools.jackson.databind.JavaType;

/** Questions about classes that several forms ask. */
final class Types {
  static final String USE_A_CODEC = "register a Codec for it";

  private Types() {}

  static String name(JavaType type) {
    if (type.isArrayType()) {
      return name(type.getContentType()) + "[]";
    }
    StringJoiner arguments = new StringJoiner(", ", "<", ">").setEmptyValue("");
    type.getBindings().getTypeParameters().forEach(argument -> arguments.add(name(argument)));
    return type.getRawClass().getTypeName() + arguments;
  }

  static boolean isAbstract(Class<?> type) {
    return Modifier.isAbstract(type.getModifiers()) && !type.isArray() && !type.isPrimitive();
  }

  static boolean isFromJdk(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader == null || loader == ClassLoader.getPlatformClassLoader();
  }

  /** Refuses a value unless it is of exactly a concrete class, or implements an abstract one. */
  static void requireClass(Class<?> declared, Object value) {
    if (value.getClass() != declared && !(isAbstract(declared) && declared.isInstance(value))) {
      throw wrongClass(declared, value);
    }
  }

  static Mismatch wrongClass(Class<?> declared, Object value) {
    String found = "found a " + value.getClass().getTypeName();
    return new Mismatch(
        declared.isInstance(value)
            ? found
                + ", a subclass that would not come back from the declared "
                + declared.getTypeName()
                + "; declare the subclass or a sealed type, or register a Codec"
            : found + " where " + declared.getTypeName() + " is declared");
  }
}
