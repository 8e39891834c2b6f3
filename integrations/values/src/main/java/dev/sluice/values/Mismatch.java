package dev.sluice.values;

import java.util.ArrayDeque;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A type, value or text that does not fit. It gathers its path as it passes up through the forms.
 */
final class Mismatch extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final int STEPS_SHOWN = 12;
  private static final int CHARACTERS_SHOWN = 60;

  private final ArrayDeque<String> path = new ArrayDeque<>();

  Mismatch(String reason) {
    this(reason, null);
  }

  Mismatch(String reason, @Nullable Throwable cause) {
    super(reason, cause, false, false);
  }

  static Mismatch of(RuntimeException e) {
    return e instanceof Mismatch mismatch ? mismatch : new Mismatch(e.toString(), e);
  }

  /** Quotes stored or user's text for a message, short and on one line. */
  static String quote(String text) {
    JsonOutput out = new JsonOutput(Integer.MAX_VALUE);
    out.string(
        text.length() > CHARACTERS_SHOWN ? text.substring(0, CHARACTERS_SHOWN) + "..." : text);
    return out.finish();
  }

  Mismatch inField(String name) {
    path.addFirst("." + name);
    return this;
  }

  Mismatch inElement(Object index) {
    path.addFirst("[" + index + "]");
    return this;
  }

  Mismatch inSubtype(String name) {
    path.addFirst("(" + name + ")");
    return this;
  }

  String describe() {
    String steps = path.stream().limit(STEPS_SHOWN).collect(Collectors.joining());
    String more = path.size() > STEPS_SHOWN ? "..." : "";
    return (path.isEmpty() ? "" : "at $" + steps + more + ", ") + getMessage();
  }
}
