package dev.sluice.values;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * The text of one value while it is written, held to the limits of size and nesting. It stands in
 * for Jackson's generator, which passes lone surrogates through and cannot reorder what it wrote.
 */
final class JsonOutput {
  // Forms recurse, and this many levels leave a wide margin on a stack of the default size.
  static final int MAX_DEPTH = 500;
  private static final int MAX_BYTES_PER_CHAR = 3;

  private final StringBuilder text = new StringBuilder(128);
  private final int maxBytes;
  // Brent's way to find a cycle: compare with the container that is open at the last power of two.
  private final @Nullable Object[] landmarks = new Object[log2(MAX_DEPTH) + 1];
  private int depth;

  JsonOutput(int maxBytes) {
    this.maxBytes = maxBytes;
  }

  /** Starts the array or object that stands for {@code container}. */
  void open(char bracket, Object container) {
    if (depth > 0 && landmarks[log2(depth)] == container) {
      throw new Mismatch("the value contains itself, and JSON cannot hold a cycle");
    }
    if (++depth > MAX_DEPTH) {
      throw new Mismatch("the value is nested more than " + MAX_DEPTH + " levels deep");
    }
    if (Integer.bitCount(depth) == 1) {
      landmarks[log2(depth)] = container;
    }
    text.append(bracket);
  }

  void close(char bracket) {
    depth--;
    text.append(bracket);
  }

  /** Starts an element or a member, with a comma unless it is the first. */
  void next() {
    char last = text.charAt(text.length() - 1);
    if (last != '[' && last != '{') {
      text.append(',');
    }
  }

  void name(String name) {
    next();
    string(name);
    text.append(':');
  }

  void literal(String json) {
    requireRoom(json.length());
    text.append(json);
  }

  void string(String value) {
    requireRoom(value.length());
    text.append('"');
    int copied = 0;
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      if (c < ' ' || c == '"' || c == '\\' || (Character.isSurrogate(c) && isAlone(value, i))) {
        text.append(value.substring(copied, i));
        literal(escape(c));
        copied = i + 1;
      }
    }
    text.append(value.substring(copied)).append('"');
  }

  /** Writes the value at which the parser stands, leaving the parser at its last token. */
  void copy(JsonParser in) {
    switch (in.currentToken()) {
      case START_OBJECT -> copyMembers(in, name -> {});
      case START_ARRAY -> {
        open('[', new Object());
        while (in.nextToken() != JsonToken.END_ARRAY) {
          next();
          copy(in);
        }
        close(']');
      }
      case VALUE_STRING -> string(in.getString());
      default -> literal(in.getString());
    }
  }

  /** Writes the members that the parser has left in its object, as an object of their own. */
  void copyMembers(JsonParser in, Consumer<String> onName) {
    open('{', new Object());
    for (String name = in.nextName(); name != null; name = in.nextName()) {
      onName.accept(name);
      name(name);
      in.nextToken();
      copy(in);
    }
    close('}');
  }

  int position() {
    return text.length();
  }

  /** Sorts the last elements or members by their text, given the position before each. */
  void sort(int[] starts) {
    if (starts.length < 2) {
      return;
    }
    String[] parts = new String[starts.length];
    for (int i = starts.length - 1; i >= 0; i--) {
      int comma = i == 0 ? 0 : 1;
      parts[i] = text.substring(starts[i] + comma);
      text.setLength(starts[i]);
    }
    Arrays.sort(parts);
    text.append(String.join(",", parts));
  }

  void requireRoom(long bytes) {
    if (text.length() + bytes > maxBytes) {
      throw tooLarge();
    }
  }

  String finish() {
    String json = text.toString();
    if (json.length() > maxBytes / MAX_BYTES_PER_CHAR
        && json.getBytes(StandardCharsets.UTF_8).length > maxBytes) {
      throw tooLarge();
    }
    return json;
  }

  private Mismatch tooLarge() {
    return new Mismatch(
        "the value passes the limit of "
            + maxBytes
            + " bytes; store a reference to it, or raise ValueOptions.withMaxValueBytes");
  }

  private static boolean isAlone(String value, int i) {
    return Character.isHighSurrogate(value.charAt(i))
        ? i + 1 == value.length() || !Character.isLowSurrogate(value.charAt(i + 1))
        : i == 0 || !Character.isHighSurrogate(value.charAt(i - 1));
  }

  private static String escape(char c) {
    return switch (c) {
      case '"' -> "\\\"";
      case '\\' -> "\\\\";
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      default -> "\\u" + HexFormat.of().toHexDigits(c);
    };
  }

  private static int log2(int n) {
    return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(n);
  }
}
