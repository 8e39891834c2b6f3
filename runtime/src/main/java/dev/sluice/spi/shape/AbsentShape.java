package dev.sluice.spi.shape;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A value that may be left out: an {@code Optional} if {@code wrapped}, or else a nullable one. */
final class AbsentShape implements ValueShape {
  private final ValueShape present;
  private final boolean wrapped;

  AbsentShape(ValueShape present, boolean wrapped) {
    this.present = present;
    this.wrapped = wrapped;
  }

  @Override
  public void check(@Nullable Object value, int depth) {
    Object content = value;
    if (wrapped) {
      if (!(value instanceof Optional<?> optional)) {
        throw Misfit.notA(Optional.class, value);
      }
      content = optional.orElse(null);
    }
    if (content != null) {
      present.check(content, depth);
    }
  }

  @Override
  public @Nullable Object bind(@Nullable Object tree, int depth) {
    Object content = tree == null ? null : present.bind(tree, depth);
    return wrapped ? Optional.ofNullable(content) : content;
  }
}
