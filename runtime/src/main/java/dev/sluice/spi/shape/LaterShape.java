package dev.sluice.spi.shape;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Stands for a shape that is still being built, inside a type that contains itself. */
final class LaterShape implements ValueShape {
  private final Supplier<ValueShape> target;

  LaterShape(Supplier<ValueShape> target) {
    this.target = target;
  }

  @Override
  public void check(@Nullable Object value, int depth) {
    target.get().check(value, depth);
  }

  @Override
  public @Nullable Object bind(@Nullable Object tree, int depth) {
    return target.get().bind(tree, depth);
  }
}
