package dev.sluice.jdbc.format;

import dev.sluice.values.stored.Line;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the scheduler of a stored run holds in place of a value. It holds null as null. */
sealed interface Kept {
  @Nullable Object value();

  /** One value, which is written to the log once, by the first step that refers to it. */
  final class Single implements Kept {
    final Line line;
    private final @Nullable Object value;

    /** Where it is in the log; 0 until it is written. */
    long reference;

    Single(Line line, @Nullable Object value) {
      this.line = line;
      this.value = value;
    }

    @Override
    public @Nullable Object value() {
      return value;
    }
  }

  /** The results of a mapped node, which were each written when their item finished. */
  final class Gathered implements Kept {
    final List<@Nullable Object> parts;
    private final List<@Nullable Object> values;

    Gathered(List<@Nullable Object> parts) {
      this.parts = parts;
      List<@Nullable Object> opened = new ArrayList<>(parts.size());
      parts.forEach(part -> opened.add(Kept.open(part)));
      this.values = Collections.unmodifiableList(opened);
    }

    @Override
    public Object value() {
      return values;
    }
  }

  static @Nullable Object open(@Nullable Object kept) {
    return kept == null ? null : ((Kept) kept).value();
  }
}
