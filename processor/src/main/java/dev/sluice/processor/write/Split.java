package dev.sluice.processor.write;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * Cuts code into methods that stay under 8,000 bytes, past which HotSpot no longer compiles one.
 */
final class Split {
  private static final int METHOD_BYTES = 7500;

  /** The most that one call, cast, argument or array access compiles to. */
  private static final int OPERATION_BYTES = 12;

  private Split() {}

  /** Returns a generous estimate of the bytecode for an expression. */
  static int bytes(CodeBlock code) {
    return bytes(code.toString());
  }

  static int bytes(String code) {
    long marks = code.chars().filter(c -> "([,|".indexOf(c) >= 0).count();
    return Math.toIntExact((marks + 1) * OPERATION_BYTES);
  }

  /** Returns the items in order, in at least one group, each of which fits a method. */
  static <T> List<List<T>> intoMethods(List<T> items, ToIntFunction<T> bytes) {
    List<List<T>> groups = new ArrayList<>();
    List<T> group = new ArrayList<>();
    int size = 0;
    for (T item : items) {
      int more = bytes.applyAsInt(item);
      if (size + more > METHOD_BYTES && !group.isEmpty()) {
        groups.add(group);
        group = new ArrayList<>();
        size = 0;
      }
      group.add(item);
      size += more;
    }
    groups.add(group);
    return groups;
  }

  /** Returns the items in order, in at least one group, each of at most {@code size}. */
  static <T> List<List<T>> every(int size, List<T> items) {
    List<List<T>> groups = new ArrayList<>();
    for (int from = 0; from == 0 || from < items.size(); from += size) {
      groups.add(items.subList(from, Math.min(items.size(), from + size)));
    }
    return groups;
  }
}
