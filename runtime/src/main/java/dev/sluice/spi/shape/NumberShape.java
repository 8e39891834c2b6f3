package dev.sluice.spi.shape;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Numbers. As in JSON Schema, {@code 2.0} is an integer and {@code 2.5} is not. */
public enum NumberShape implements Scalar {
  BYTE(Byte.class, Byte.MIN_VALUE, Byte.MAX_VALUE),
  SHORT(Short.class, Short.MIN_VALUE, Short.MAX_VALUE),
  INT(Integer.class, Integer.MIN_VALUE, Integer.MAX_VALUE),
  LONG(Long.class, Long.MIN_VALUE, Long.MAX_VALUE),
  BIG_INTEGER(BigInteger.class, null, null),
  // Written out, since how a float prints differs between JDKs.
  FLOAT(Float.class, "-3.4028235E38", "3.4028235E38"),
  DOUBLE(Double.class, "-1.7976931348623157E308", "1.7976931348623157E308"),
  BIG_DECIMAL(BigDecimal.class, null, null);

  /** How far the point may lie from the last digit: {@code 1e999999999} takes minutes to add to. */
  private static final int MAX_SCALE = 1000;

  private final Class<?> type;
  private final @Nullable BigDecimal min;
  private final @Nullable BigDecimal max;

  NumberShape(Class<?> type, @Nullable Object min, @Nullable Object max) {
    this.type = type;
    this.min = min == null ? null : new BigDecimal(min.toString());
    this.max = max == null ? null : new BigDecimal(max.toString());
  }

  /** Returns whether its values have no fraction. */
  public boolean isInteger() {
    return this != FLOAT && this != DOUBLE && this != BIG_DECIMAL;
  }

  @Override
  public Class<?> type() {
    return type;
  }

  @Override
  public String schema() {
    String range = min == null ? "" : ",\"minimum\":" + min + ",\"maximum\":" + max;
    return "{\"type\":\"" + (isInteger() ? "integer" : "number") + "\"" + range + "}";
  }

  @Override
  public void check(@Nullable Object value, int depth) {
    if (!type.isInstance(value)) {
      throw Misfit.notA(type, value);
    }
    if (value instanceof BigDecimal number) {
      checkScale(number);
    } else if (!isInteger()
        && value instanceof Number number
        && !Double.isFinite(number.doubleValue())) {
      throw Misfit.expected("a finite number", value);
    }
  }

  @Override
  public Object bind(@Nullable Object tree, int depth) {
    String kind = isInteger() ? "an integer" : "a number";
    if (!(tree instanceof BigDecimal number)) {
      throw Misfit.expected(kind, tree);
    }
    checkScale(number);
    if (isInteger() && number.scale() > 0 && number.stripTrailingZeros().scale() > 0) {
      throw Misfit.expected(kind, number);
    }
    if (min != null && (number.compareTo(min) < 0 || number.compareTo(max) > 0)) {
      throw Misfit.expected(kind + " from " + min + " to " + max, number);
    }
    return switch (this) {
      case BYTE -> number.byteValue();
      case SHORT -> number.shortValue();
      case INT -> number.intValue();
      case LONG -> number.longValue();
      case BIG_INTEGER -> number.toBigInteger();
      case FLOAT -> number.floatValue();
      case DOUBLE -> number.doubleValue();
      case BIG_DECIMAL -> number;
    };
  }

  private static void checkScale(BigDecimal number) {
    if (number.scale() > MAX_SCALE || number.scale() < -MAX_SCALE) {
      throw Misfit.expected("an exponent from -" + MAX_SCALE + " to " + MAX_SCALE, number);
    }
  }
}
