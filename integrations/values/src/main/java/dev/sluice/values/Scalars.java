package dev.sluice.values;

import dev.sluice.values.ScalarForm.Kind;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.Currency;
import java.util.Date;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.NumberInput;
import tools.jackson.core.io.NumberOutput;

/** The scalar types of the JDK that need no set-up. */
final class Scalars {
  // YearMonth.toString leaves out the sign that its parser wants after the year 9999.
  private static final DateTimeFormatter YEAR_MONTH =
      DateTimeFormatter.ofPattern("uuuu-MM", Locale.ROOT);

  private static final Map<Class<?>, ScalarForm<?>> FORMS =
      Stream.<ScalarForm<?>>of(
              string(String.class, text -> text),
              exact(Character.class, Kind.STRING, Object::toString, text -> text.charAt(0)),
              exact(Boolean.class, Kind.BOOLEAN, Object::toString, Boolean::valueOf),
              whole(Byte.class, Byte::valueOf),
              whole(Short.class, Short::valueOf),
              whole(Integer.class, Integer::valueOf),
              whole(Long.class, Long::valueOf),
              whole(BigInteger.class, text -> NumberInput.parseBigInteger(text, true)),
              // Jackson's digits are the same on every JDK, which those of toString are not.
              exact(
                  Float.class, Kind.FLOATING, n -> NumberOutput.toString(n, true), Float::valueOf),
              exact(
                  Double.class,
                  Kind.FLOATING,
                  n -> NumberOutput.toString(n, true),
                  Double::valueOf),
              new ScalarForm<>(
                      BigDecimal.class,
                      Kind.DECIMAL,
                      Object::toString,
                      text -> NumberInput.parseBigDecimal(text, false))
                  .checked(),
              string(
                  byte[].class, Base64.getEncoder()::encodeToString, Base64.getDecoder()::decode),
              exact(UUID.class, Kind.STRING, Object::toString, UUID::fromString),
              string(Instant.class, Instant::parse),
              string(LocalDate.class, LocalDate::parse),
              string(LocalTime.class, LocalTime::parse),
              string(LocalDateTime.class, LocalDateTime::parse),
              string(OffsetTime.class, OffsetTime::parse),
              string(OffsetDateTime.class, OffsetDateTime::parse),
              string(ZonedDateTime.class, ZonedDateTime::parse).checked(),
              string(Duration.class, Duration::parse).checked(),
              string(Period.class, Period::parse),
              string(Year.class, text -> Year.of(Integer.parseInt(text))),
              string(
                  YearMonth.class, YEAR_MONTH::format, text -> YearMonth.parse(text, YEAR_MONTH)),
              string(MonthDay.class, MonthDay::parse),
              string(ZoneId.class, ZoneId::of),
              string(ZoneOffset.class, ZoneOffset::of),
              string(
                  Date.class,
                  date -> date.toInstant().toString(),
                  text -> Date.from(Instant.parse(text))),
              string(URI.class, URI::create).checked(),
              string(Currency.class, Currency::getInstance),
              exact(Locale.class, Kind.STRING, Locale::toLanguageTag, Locale::forLanguageTag)
                  .checked())
          .collect(Collectors.toUnmodifiableMap(ScalarForm::type, form -> form));

  private Scalars() {}

  static @Nullable ScalarForm<?> formOf(Class<?> type) {
    return FORMS.get(type);
  }

  private static <T> ScalarForm<T> whole(Class<T> type, Function<String, T> parser) {
    return new ScalarForm<>(type, Kind.WHOLE, Object::toString, parser);
  }

  private static <T> ScalarForm<T> string(Class<T> type, Function<String, T> parser) {
    return string(type, Object::toString, parser);
  }

  private static <T> ScalarForm<T> string(
      Class<T> type, Function<T, String> printer, Function<String, T> parser) {
    return new ScalarForm<>(type, Kind.STRING, printer, parser);
  }

  /** Returns the form of a type whose parser would round or cut the text of another type. */
  private static <T> ScalarForm<T> exact(
      Class<T> type, Kind kind, Function<T, String> printer, Function<String, T> parser) {
    Function<String, T> strict =
        text -> {
          T value = parser.apply(text);
          if (!printer.apply(value).equals(text)) {
            throw new IllegalArgumentException("it would be read as " + value);
          }
          return value;
        };
    return new ScalarForm<>(type, kind, printer, strict);
  }
}
