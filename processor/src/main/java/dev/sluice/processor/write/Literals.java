package dev.sluice.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.sluice.graph.Edge;
import dev.sluice.graph.Read;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.type.TypeMirror;

/** Java expressions for plain values. */
final class Literals {
  /** A string constant holds 65,535 bytes, and a character can take three. */
  private static final int LONGEST_CONSTANT = 20_000;

  private Literals() {}

  static CodeBlock string(String text) {
    return CodeBlock.of("$S", text);
  }

  /** Returns a text of any length as arguments, to be joined at run time. */
  static CodeBlock parts(String text) {
    List<CodeBlock> parts = new ArrayList<>();
    for (int from = 0; from < text.length(); from += LONGEST_CONSTANT) {
      parts.add(string(text.substring(from, Math.min(text.length(), from + LONGEST_CONSTANT))));
    }
    return CodeBlock.join(parts, ",$W");
  }

  /** Returns a node's name, or the constant for what stands in its place. */
  static CodeBlock node(String name) {
    return switch (name) {
      case Edge.END -> CodeBlock.of("$T.END", Edge.class);
      case Edge.FAIL -> CodeBlock.of("$T.FAIL", Edge.class);
      case Read.INPUT -> CodeBlock.of("$T.INPUT", Read.class);
      default -> string(name);
    };
  }

  static String number(long number) {
    return number + (number > Integer.MAX_VALUE ? "L" : "");
  }

  static CodeBlock duration(Duration duration) {
    long seconds = duration.getSeconds();
    int nanos = duration.getNano();
    if (duration.isZero()) {
      return CodeBlock.of("$T.ZERO", Duration.class);
    }
    if (nanos % 1_000_000 != 0 || (nanos != 0 && seconds > Integer.MAX_VALUE)) {
      return CodeBlock.of("$T.ofSeconds($L, $L)", Duration.class, number(seconds), nanos);
    }
    if (nanos != 0) {
      return duration("ofMillis", duration.toMillis());
    }
    if (seconds % 60 != 0) {
      return duration("ofSeconds", seconds);
    }
    return seconds % 3600 != 0
        ? duration("ofMinutes", duration.toMinutes())
        : duration("ofHours", duration.toHours());
  }

  private static CodeBlock duration(String factory, long amount) {
    return CodeBlock.of("$T.$L($L)", Duration.class, factory, number(amount));
  }

  /** Returns an {@code Object} expression as an argument of this type. */
  static CodeBlock cast(TypeMirror type, String value) {
    return cast(TypeName.get(type), value);
  }

  static CodeBlock cast(TypeName name, String value) {
    return name.equals(ClassName.OBJECT)
        ? CodeBlock.of("$L", value)
        : CodeBlock.of("($T) $L", name, value);
  }
}
