package dev.sluice.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.NameAllocator;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.lang.model.element.TypeElement;

/** The names that generated code gives to things. */
final class Names {
  private static final Pattern BETWEEN_WORDS = Pattern.compile("(?<=[\\p{Ll}\\d])(?=\\p{Lu})");

  private Names() {}

  static ClassName flowOf(TypeElement workflow) {
    ClassName name = ClassName.get(workflow);
    return ClassName.get(name.packageName(), name.simpleName() + "Flow");
  }

  /** Returns a class inside the generated one, such as {@code RefundFlow.RefundWiring}. */
  static ClassName nested(TypeElement workflow, String suffix) {
    return flowOf(workflow).nestedClass(workflow.getSimpleName() + suffix);
  }

  /** Returns {@code CHECK_STOCK} for {@code checkStock}. */
  static String constant(String name) {
    return BETWEEN_WORDS.matcher(name).replaceAll("_").toUpperCase(Locale.ROOT);
  }

  static String capitalized(String name) {
    int first = name.codePointAt(0);
    return Character.toString(Character.toUpperCase(first))
        + name.substring(Character.charCount(first));
  }

  /** Returns the name of one of several parts, counted from 0: {@code call}, {@code call2}. */
  static String part(String name, int index) {
    return index == 0 ? name : name + (index + 1);
  }

  /** Returns a name that is not taken yet. Without a tag, JavaPoet would draw a random one. */
  static String unique(NameAllocator taken, String suggestion) {
    return taken.newName(suggestion, new Object());
  }
}
