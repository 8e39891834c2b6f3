package dev.sluice.spi.shape;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Values that are encoded as strings of one form. Java's parsers take more than a schema's formats
 * do, so the text must match a pattern first.
 */
public enum TextShape implements Scalar {
  CHAR(Character.class, "", "[\\u0000-\\uD7FF\\uE000-\\uFFFF]", "x"),
  UUID(
      java.util.UUID.class,
      "uuid",
      "[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}",
      "123e4567-e89b-12d3-a456-426614174000"),
  INSTANT(Instant.class, "date-time", TextShape.MOMENT, "2030-01-31T09:30:00Z"),
  OFFSET_DATE_TIME(
      OffsetDateTime.class, "date-time", TextShape.MOMENT, "2030-01-31T09:30:00+01:00"),
  ZONED_DATE_TIME(
      ZonedDateTime.class,
      "",
      TextShape.DATE + "T" + TextShape.TIME + TextShape.OFFSET + "(\\[[A-Za-z0-9_/+:-]+\\])?",
      "2030-01-31T09:30:00+01:00[Europe/Paris]"),
  LOCAL_DATE(LocalDate.class, "date", TextShape.DATE, "2030-01-31"),
  LOCAL_DATE_TIME(
      LocalDateTime.class, "", TextShape.DATE + "T" + TextShape.TIME, "2030-01-31T09:30:00"),
  LOCAL_TIME(LocalTime.class, "", TextShape.TIME, "09:30:00"),
  OFFSET_TIME(OffsetTime.class, "", TextShape.TIME + TextShape.OFFSET, "09:30:00+01:00"),
  YEAR_MONTH(YearMonth.class, "", TextShape.MONTH, "2030-01"),
  DURATION(
      Duration.class,
      "",
      "-?P(?!$)([0-9]+D)?(T(?!$)(-?[0-9]+H)?(-?[0-9]+M)?(-?[0-9]+(\\.[0-9]{1,9})?S)?)?",
      "PT1H30M"),
  PERIOD(Period.class, "", "-?P(?!$)(-?[0-9]+Y)?(-?[0-9]+M)?(-?[0-9]+W)?(-?[0-9]+D)?", "P1Y6M");

  // Parts of the patterns.
  private static final String MONTH = "[0-9]{4}-(0[1-9]|1[0-2])";
  private static final String DATE = MONTH + "-(0[1-9]|[12][0-9]|3[01])";
  private static final String MINUTE = "([01][0-9]|2[0-3]):[0-5][0-9]";
  private static final String SECOND = ":[0-5][0-9](\\.[0-9]{1,9})?";
  private static final String TIME = MINUTE + "(" + SECOND + ")?";
  private static final String OFFSET = "([Zz]|[+-]" + MINUTE + ")";
  private static final String MOMENT = DATE + "[Tt]" + MINUTE + SECOND + OFFSET;

  private final Class<?> type;
  private final String format;
  private final Pattern pattern;
  private final String example;

  TextShape(Class<?> type, String format, String pattern, String example) {
    this.type = type;
    this.format = format;
    this.pattern = Pattern.compile(pattern);
    this.example = example;
  }

  @Override
  public Class<?> type() {
    return type;
  }

  @Override
  public String schema() {
    String form =
        format.isEmpty()
            ? "\"pattern\":\"^" + pattern.pattern().replace("\\", "\\\\") + "$\""
            : "\"format\":\"" + format + "\"";
    return "{\"type\":\"string\"," + form + "}";
  }

  @Override
  public void check(@Nullable Object value, int depth) {
    if (!type.isInstance(value)) {
      throw Misfit.notA(type, value);
    }
  }

  @Override
  public Object bind(@Nullable Object tree, int depth) {
    if (!(tree instanceof String text) || !pattern.matcher(text).matches()) {
      throw Misfit.expected("a " + type.getSimpleName() + " such as \"" + example + "\"", tree);
    }
    try {
      return parse(text);
    } catch (DateTimeException | ArithmeticException e) {
      throw Misfit.expected("a " + type.getSimpleName() + " that exists", text);
    }
  }

  private Object parse(String text) {
    return switch (this) {
      case CHAR -> text.charAt(0);
      case UUID -> java.util.UUID.fromString(text);
      case INSTANT -> OffsetDateTime.parse(text).toInstant();
      case OFFSET_DATE_TIME -> OffsetDateTime.parse(text);
      case ZONED_DATE_TIME -> ZonedDateTime.parse(text);
      case LOCAL_DATE -> LocalDate.parse(text);
      case LOCAL_DATE_TIME -> LocalDateTime.parse(text);
      case LOCAL_TIME -> LocalTime.parse(text);
      case OFFSET_TIME -> OffsetTime.parse(text);
      case YEAR_MONTH -> YearMonth.parse(text);
      case DURATION -> Duration.parse(text);
      case PERIOD -> Period.parse(text);
    };
  }
}
