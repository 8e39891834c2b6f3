package dev.sluice.values;

import static dev.sluice.values.Formats.format;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.spi.ValueType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RoundTripPropertyTest {
  record Box<T>(T content) {}

  sealed interface Either<L, R> {}

  record Left<L, R>(L left) implements Either<L, R> {}

  record Right<L, R>(R type) implements Either<L, R> {}

  /** A declared type, and a source of random values of it. */
  private record Source(ValueType type, Supplier<?> values) {
    static <T> Source of(Class<T> type, Supplier<T> values) {
      return new Source(ValueType.of(type), values);
    }
  }

  private final Random random = new Random(20270102);
  private final List<String> zones = ZoneId.getAvailableZoneIds().stream().sorted().toList();
  private final List<Source> scalars =
      List.of(
          Source.of(String.class, this::text),
          Source.of(Character.class, () -> (char) random.nextInt()),
          Source.of(Long.class, random::nextLong),
          Source.of(Double.class, () -> Double.longBitsToDouble(random.nextLong())),
          Source.of(Float.class, () -> Float.intBitsToFloat(random.nextInt())),
          Source.of(
              BigDecimal.class,
              () -> new BigDecimal(new BigInteger(90, random), random.nextInt(-50, 50))),
          Source.of(UUID.class, () -> new UUID(random.nextLong(), random.nextLong())),
          Source.of(Month.class, () -> Month.of(random.nextInt(1, 13))),
          Source.of(Instant.class, this::instant),
          Source.of(ZonedDateTime.class, this::zoned),
          Source.of(OffsetDateTime.class, () -> zoned().toOffsetDateTime()),
          Source.of(LocalDateTime.class, () -> zoned().toLocalDateTime()),
          Source.of(YearMonth.class, () -> YearMonth.from(zoned())),
          Source.of(Year.class, () -> Year.from(zoned())),
          Source.of(
              Period.class, () -> Period.of(random.nextInt(), random.nextInt(), random.nextInt())),
          Source.of(
              Duration.class,
              () -> Duration.ofSeconds(random.nextLong() >> random.nextInt(64), nanos())));

  @Test
  void randomValuesOfRandomTypesComeBackEqualFromUtf8WithTheSameText() {
    for (int i = 0; i < 2000; i++) {
      Source source = source(random.nextInt(5));
      ValueFormat format = format(source.type());
      for (int j = 0; j < 5; j++) {
        Object value = orNull(source);
        String text = format.write(value);
        assertThat(text).doesNotContain("\0");
        Object read =
            format.read(new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8));
        assertThat(read).as("%s from %s", format, text).isEqualTo(value);
        assertThat(format.write(read)).isEqualTo(text);
      }
    }
  }

  private Source source(int depth) {
    Source scalar = scalars.get(random.nextInt(scalars.size()));
    if (depth == 0) {
      return scalar;
    }
    Source inner = source(depth - 1);
    ValueType type = inner.type();
    return switch (random.nextInt(6)) {
      case 0 -> new Source(ValueType.of(List.class, type), () -> several(inner));
      case 1 ->
          new Source(
              ValueType.of(Set.class, type),
              () ->
                  random.nextBoolean()
                      ? new HashSet<>(several(inner))
                      : new LinkedHashSet<>(several(inner)));
      case 2 -> new Source(ValueType.of(Map.class, scalar.type(), type), () -> map(scalar, inner));
      case 3 ->
          new Source(ValueType.of(Optional.class, type), () -> Optional.ofNullable(orNull(inner)));
      case 4 -> new Source(ValueType.of(Box.class, type), () -> new Box<>(orNull(inner)));
      default ->
          new Source(
              ValueType.of(Either.class, scalar.type(), type),
              () -> random.nextBoolean() ? new Left<>(orNull(scalar)) : new Right<>(orNull(inner)));
    };
  }

  private Object orNull(Source source) {
    return random.nextInt(8) == 0 ? null : source.values().get();
  }

  private List<Object> several(Source source) {
    return Stream.generate(() -> orNull(source)).limit(random.nextInt(4)).toList();
  }

  private Map<Object, Object> map(Source keys, Source values) {
    Map<Object, Object> map = random.nextBoolean() ? new HashMap<>() : new LinkedHashMap<>();
    several(values).forEach(value -> map.put(keys.values().get(), value));
    return map;
  }

  private String text() {
    String awkward = "\0\n\"\\,[{:a\u2028\ud83d\ude00\uffff";
    StringBuilder text = new StringBuilder();
    random
        .ints(random.nextInt(8), 0, awkward.length())
        .forEach(i -> text.append(awkward.charAt(i)));
    return text.toString();
  }

  private int nanos() {
    return random.nextBoolean() ? 0 : random.nextInt(1_000_000_000);
  }

  private Instant instant() {
    return Instant.ofEpochSecond(random.nextLong() >> random.nextInt(10, 40), nanos());
  }

  private ZonedDateTime zoned() {
    return instant().atZone(ZoneId.of(zones.get(random.nextInt(zones.size()))));
  }
}
