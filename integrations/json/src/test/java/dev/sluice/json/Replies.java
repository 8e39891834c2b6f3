package dev.sluice.json;

import dev.sluice.InvalidReplyException;
import java.math.BigDecimal;
import java.math.BigInteger;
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
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Response types that between them have every kind of shape. */
final class Replies {
  private Replies() {}

  enum Size {
    SMALL,
    LARGE
  }

  record Line(String sku, int count) {}

  record Order(boolean approved, List<Line> lines, Optional<String> note, @Nullable Size size) {}

  record Numbers(
      byte tiny,
      short small,
      int whole,
      long large,
      BigInteger huge,
      float rough,
      Double fine,
      BigDecimal exact) {}

  record Texts(
      char letter,
      UUID id,
      Instant instant,
      OffsetDateTime offset,
      ZonedDateTime zoned,
      LocalDate date,
      LocalDateTime local,
      LocalTime time,
      OffsetTime offsetTime,
      YearMonth month,
      Duration duration,
      Period period) {}

  record Bags(
      Set<String> tags,
      Collection<? extends Line> lines,
      List<@Nullable Integer> gaps,
      Map<String, List<Size>> byName,
      Map<Size, Line> bySize,
      Map<Long, Boolean> byNumber,
      Map<UUID, Optional<String>> byId) {}

  record Tree(String name, List<Tree> children) {}

  sealed interface Expr {}

  sealed interface Leaf extends Expr {}

  record Zero() implements Leaf {}

  record Literal(long value) implements Leaf {}

  record Sum(Expr left, Expr right) implements Expr {}

  sealed interface Result<T> {}

  record Ok<V>(V value) implements Result<V> {}

  record Refused<V>(String why) implements Result<V> {}

  record Counted(int count) implements Result<Integer> {}

  record Pair<A, B>(A first, B second) {}

  record Generic(Pair<String, Pair<Size, Line>> pair, Result<Line> line, Result<Integer> number) {}

  record Range(int from, int to) {
    Range {
      if (from < 0) {
        throw new InvalidReplyException("from", "must not be negative");
      }
      if (from > to) {
        throw new IllegalArgumentException("from is after to");
      }
    }
  }

  record Ranges(List<Range> ranges) {}
}
