package dev.sluice.values;

import static dev.sluice.values.Formats.assertStoredAs;
import static dev.sluice.values.Formats.copy;
import static dev.sluice.values.Formats.format;
import static dev.sluice.values.Formats.type;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.sluice.Failure;
import dev.sluice.spi.ValueType;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.time.DayOfWeek;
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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Currency;
import java.util.Date;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Every later release must read these texts: add examples, but never change one. */
class StoredTextTest {
  enum Risk {
    LOW,
    HIGH {
      @Override
      public String toString() {
        return "high!";
      }
    }
  }

  record Pair<A, B>(A first, B second) {}

  record Tree(int value, List<Tree> children) {}

  sealed interface Event {}

  record Paid(long cents) implements Event {}

  record Typed(String type) implements Event {}

  sealed interface Closed extends Event {}

  record Expired() implements Closed {}

  enum Signal implements Closed {
    STOP {}
  }

  sealed interface Result<T> {}

  record Ok<T>(T value) implements Result<T> {}

  record Err<T>(String why) implements Result<T> {}

  static sealed class Account permits Savings {
    public int id = 1;
  }

  static final class Savings extends Account {
    public double rate = 0.5;
  }

  static final class Customer {
    private final List<String> tags = new ArrayList<>();
    private String name;
    private String nickname;
    public int age;

    public String getName() {
      return name;
    }

    public void setName(String name) {
      this.name = name;
    }

    public Optional<String> getNickname() {
      return Optional.ofNullable(nickname);
    }

    public void setNickname(String nickname) {
      this.nickname = nickname;
    }

    public List<String> getTags() {
      return tags;
    }

    public String getGreeting() {
      return "Hello " + name;
    }
  }

  static final class Point {
    private final int x;

    @JsonCreator
    Point(@JsonProperty("x") int x) {
      this.x = x;
    }

    public int getX() {
      return x;
    }
  }

  private static void pin(Object value, String text) {
    assertStoredAs(format(value.getClass()), value, text);
    if (!value.getClass().isArray()) {
      assertThat(copy(format(value.getClass()), value)).isEqualTo(value);
    }
  }

  @Test
  void numbersKeepEveryDigit() {
    pin((byte) -128, "-128");
    pin((short) 7, "7");
    pin(42, "42");
    pin((1L << 53) + 1, "9007199254740993");
    pin(new BigInteger("123456789012345678901234567890"), "123456789012345678901234567890");
    pin(new BigDecimal("10.50"), "10.50");
    pin(new BigDecimal("1E+3"), "1E+3");
    pin(BigDecimal.TEN, "10");
    pin(0.1f, "0.1");
    pin(Double.valueOf("2e23"), "2.0E23");
    pin(-0.0, "-0.0");
    pin(Double.NaN, "'NaN'");
    pin(Float.NEGATIVE_INFINITY, "'-Infinity'");
  }

  @Test
  void textEscapesWhatADatabaseWouldRefuseOrReplace() {
    pin("a\0b\n\t\r\"\\", "'a\\u0000b\\n\\t\\r\\'\\\\'");
    pin("\ud800 \udc00\ud800", "'\\ud800 \\udc00\\ud800'");
    pin("é😀", "'é😀'");
    pin('\ud800', "'\\ud800'");
  }

  @Test
  void aKeyMayHoldAnyText() {
    assertStoredAs(
        format(Map.class, String.class, String.class),
        Map.of("\ud800", "\\ud800"),
        "{'\\ud800':'\\\\ud800'}");
  }

  @Test
  void timesAreIso8601() {
    pin(Instant.ofEpochSecond(1, 5), "'1970-01-01T00:00:01.000000005Z'");
    pin(LocalDate.of(2027, 1, 2), "'2027-01-02'");
    pin(LocalTime.NOON, "'12:00'");
    pin(LocalDateTime.of(2027, 1, 2, 3, 4, 5), "'2027-01-02T03:04:05'");
    pin(OffsetTime.of(LocalTime.NOON, ZoneOffset.ofHours(-3)), "'12:00-03:00'");
    pin(
        OffsetDateTime.of(2027, 1, 2, 3, 4, 0, 0, ZoneOffset.ofHoursMinutes(5, 30)),
        "'2027-01-02T03:04+05:30'");
    pin(
        ZonedDateTime.of(2021, 10, 31, 2, 30, 0, 0, ZoneId.of("Europe/Paris"))
            .withLaterOffsetAtOverlap(),
        "'2021-10-31T02:30+01:00[Europe/Paris]'");
    pin(Duration.ofMillis(-500), "'PT-0.5S'");
    pin(Period.of(1, -2, 3), "'P1Y-2M3D'");
    pin(Year.of(-44), "'-44'");
    pin(YearMonth.of(10000, 1), "'+10000-01'");
    pin(MonthDay.of(2, 29), "'--02-29'");
    pin(ZoneOffset.UTC, "'Z'");
    pin(DayOfWeek.MONDAY, "'MONDAY'");
    pin(Date.from(Instant.ofEpochMilli(1500)), "'1970-01-01T00:00:01.500Z'");
    assertStoredAs(format(ZoneId.class), ZoneId.of("Asia/Tokyo"), "'Asia/Tokyo'");
  }

  @Test
  void otherScalarsAreTheirUsualText() {
    pin(true, "true");
    pin(new UUID(1, 2), "'00000000-0000-0001-0000-000000000002'");
    pin(URI.create("urn:a:b"), "'urn:a:b'");
    pin(Locale.CANADA_FRENCH, "'fr-CA'");
    pin(Currency.getInstance("EUR"), "'EUR'");
    pin(new byte[] {0, -1, 2}, "'AP8C'");
    assertStoredAs(format(Risk.class), Risk.HIGH, "'HIGH'");
  }

  @Test
  void nullEmptyAndPresentStayApart() {
    ValueFormat nested = format(ValueType.of(Optional.class, type(Optional.class, String.class)));
    assertStoredAs(nested, null, "null");
    assertStoredAs(nested, Optional.empty(), "[]");
    assertStoredAs(nested, Optional.of(Optional.empty()), "[[]]");
    assertStoredAs(nested, Optional.of(Optional.of("a")), "[['a']]");
    assertStoredAs(format(Void.class), null, "null");
    pin(OptionalInt.of(1), "[1]");
    pin(OptionalLong.empty(), "[]");
    pin(OptionalDouble.of(1), "[1.0]");
  }

  @Test
  void listsAndArraysAreArrays() {
    assertStoredAs(
        format(List.class, String.class), Arrays.asList("b", null, "a"), "['b',null,'a']");
    pin(new int[][] {{1, 2}, {}}, "[[1,2],[]]");
    assertStoredAs(
        format(Pair[].class, String.class, Long.class),
        new Pair<?, ?>[] {new Pair<>("a", 1L)},
        "[{'first':'a','second':1}]");
  }

  @Test
  void setsAndMapsKeepTheirOrder() {
    ValueFormat sets = format(Set.class, String.class);
    assertStoredAs(sets, new LinkedHashSet<>(List.of("c", "a", "b")), "['c','a','b']");
    assertThat(sets.read("[\"c\",\"a\",\"b\"]")).hasToString("[c, a, b]");
    ValueFormat maps = format(Map.class, Integer.class, String.class);
    Map<Integer, String> map = new LinkedHashMap<>();
    map.put(2, "b");
    map.put(1, null);
    assertStoredAs(maps, map, "{'2':'b','1':null}");
    assertThat(copy(maps, map)).hasToString("{2=b, 1=null}");
  }

  @Test
  void setsAndMapsWithoutAnOrderAreSorted() {
    assertThat(format(Set.class, Integer.class).write(new HashSet<>(List.of(32, 17, 48))))
        .isEqualTo("[17,32,48]");
    assertStoredAs(
        format(Set.class, String.class), Set.of("d", "b", "a", "c"), "['a','b','c','d']");
    assertStoredAs(
        format(Map.class, Risk.class, Integer.class),
        Map.of(Risk.LOW, 1, Risk.HIGH, 2),
        "{'HIGH':2,'LOW':1}");
  }

  @Test
  void aDeclaredCollectionClassComesBackAsThatClass() {
    assertThat(copy(format(EnumSet.class, Risk.class), EnumSet.of(Risk.LOW)))
        .isInstanceOf(EnumSet.class)
        .isEqualTo(Set.of(Risk.LOW));
    assertThat(
            copy(
                format(EnumMap.class, Risk.class, Long.class), new EnumMap<>(Map.of(Risk.LOW, 1L))))
        .isInstanceOf(EnumMap.class)
        .isEqualTo(Map.of(Risk.LOW, 1L));
    assertThat(copy(format(SortedSet.class, Long.class), new TreeSet<>(Set.of(10L, 9L))))
        .isInstanceOf(TreeSet.class)
        .hasToString("[9, 10]");
  }

  @Test
  void recordsAreObjects() {
    ValueType pairs =
        ValueType.of(
            Pair.class,
            type(Pair.class, Long.class, BigDecimal.class),
            type(List.class, Risk.class));
    assertStoredAs(
        format(pairs),
        new Pair<>(new Pair<>(1L, null), List.of(Risk.LOW)),
        "{'first':{'first':1,'second':null},'second':['LOW']}");
    pin(
        new Tree(1, List.of(new Tree(2, List.of()))),
        "{'value':1,'children':[{'value':2,'children':[]}]}");
  }

  @Test
  void sealedTypesStartWithTheNameOfTheSubtype() {
    ValueFormat events = format(Event.class);
    assertStoredAs(events, new Paid(5), "{'type':'Paid','cents':5}");
    assertStoredAs(events, new Expired(), "{'type':'Expired'}");
    assertStoredAs(events, new Typed("x"), "{'type':'Typed','value':{'type':'x'}}");
    assertStoredAs(events, Signal.STOP, "{'type':'Signal','value':'STOP'}");
    assertStoredAs(format(Result.class, Long.class), new Ok<>(1L), "{'type':'Ok','value':1}");
    assertStoredAs(format(Result.class, Long.class), new Err<>("no"), "{'type':'Err','why':'no'}");
    assertStoredAs(format(Account.class), new Account(), "{'type':'Account','id':1}");
    assertStoredAs(format(Account.class), new Savings(), "{'type':'Savings','id':1,'rate':0.5}");
  }

  @Test
  void beansAreTheirSettablePropertiesByName() {
    Customer customer = new Customer();
    customer.setName("Ada");
    customer.setNickname("A");
    customer.getTags().add("new");
    customer.age = 36;
    assertStoredAs(
        format(Customer.class), customer, "{'age':36,'name':'Ada','nickname':'A','tags':['new']}");
    assertStoredAs(format(Point.class), new Point(3), "{'x':3}");
  }

  @Test
  void aFailureComesBackWithoutItsCause() {
    pin(
        Failure.of("pay", 2, "java.io.IOException", "down", "trace"),
        "{'node':'pay','attempts':2,'type':'java.io.IOException','message':'down','stackTrace':'trace'}");
    Failure thrown = Failure.of("pay", 1, new IOException("down"));
    Failure read = (Failure) copy(format(Failure.class), thrown);
    assertThat(read).isEqualTo(thrown);
    assertThat(read.cause()).isEmpty();
  }
}
