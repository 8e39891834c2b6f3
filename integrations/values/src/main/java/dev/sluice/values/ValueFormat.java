package dev.sluice.values;

import dev.sluice.UnstorableValueException;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;

/** Writes and reads the values of one declared type. Thread-safe. */
public final class ValueFormat {
  private final String typeName;
  private final Form form;
  private final int maxValueBytes;

  ValueFormat(String typeName, Form form, int maxValueBytes) {
    this.typeName = typeName;
    this.form = form;
    this.maxValueBytes = maxValueBytes;
  }

  /**
   * Returns the value as JSON text that holds neither U+0000 nor a lone surrogate.
   *
   * @throws UnstorableValueException if the value would not come back the same, or is too large
   */
  public String write(@Nullable Object value) {
    try {
      JsonOutput out = new JsonOutput(maxValueBytes);
      form.writeNullable(value, out);
      return out.finish();
    } catch (RuntimeException e) {
      // Not only mismatches: a user's collection, equals or hashCode may throw anything.
      Mismatch mismatch = Mismatch.of(e);
      throw new UnstorableValueException(
          "a value of " + typeName + " cannot be stored: " + mismatch.describe(),
          mismatch.getCause());
    }
  }

  /**
   * Returns a new copy of the value that {@link #write} gave this text for.
   *
   * @throws ChangedTypeException if the text does not fit the declared type
   */
  public @Nullable Object read(String text) {
    try (JsonParser in = JsonInput.open(text)) {
      Object value = form.readNullable(in);
      if (in.nextToken() != null) {
        throw new Mismatch("more text follows the value");
      }
      return value;
    } catch (JacksonException e) {
      throw changed(new Mismatch("the text is not JSON: " + e.getOriginalMessage(), e));
    } catch (RuntimeException e) {
      throw changed(Mismatch.of(e));
    }
  }

  private ChangedTypeException changed(Mismatch mismatch) {
    return new ChangedTypeException(
        "a stored value no longer fits " + typeName + ": " + mismatch.describe(),
        mismatch.getCause());
  }

  /** Returns the declared type, as Java source spells it. */
  @Override
  public String toString() {
    return typeName;
  }
}
