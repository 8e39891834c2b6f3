package dev.sluice.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.EncodedReply;
import dev.sluice.InvalidReplyException;
import dev.sluice.json.Replies.Counted;
import dev.sluice.json.Replies.Generic;
import dev.sluice.json.Replies.Line;
import dev.sluice.json.Replies.Literal;
import dev.sluice.json.Replies.Numbers;
import dev.sluice.json.Replies.Ok;
import dev.sluice.json.Replies.Order;
import dev.sluice.json.Replies.Pair;
import dev.sluice.json.Replies.Size;
import dev.sluice.json.Replies.Sum;
import dev.sluice.json.Replies.Texts;
import dev.sluice.json.Replies.Tree;
import dev.sluice.json.Replies.Zero;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class JsonReplyTest extends SurveyFixture {
  @Test
  void bindsARecordWithItsOptionalPartsLeftOutOrGiven() {
    assertThat(accepted("order", json("{'lines':[],'approved':false}")))
        .isEqualTo(new Order(false, List.of(), Optional.empty(), null));
    assertThat(accepted("order", Corpus.good("order")))
        .isEqualTo(new Order(true, List.of(new Line("a", 2)), Optional.of("ok"), Size.LARGE));
  }

  @Test
  void keepsEveryDigitOfANumber() {
    assertThat(accepted("numbers", Corpus.good("numbers")))
        .isEqualTo(
            new Numbers(
                (byte) -128,
                (short) 300,
                2,
                (1L << 53) + 1,
                BigInteger.TEN.pow(30),
                0.1f,
                1e300,
                new BigDecimal("10.50")));
  }

  @Test
  void bindsDatesAndOtherTexts() {
    LocalDateTime local = LocalDateTime.of(2030, 1, 31, 9, 30);
    ZoneOffset paris = ZoneOffset.ofHours(1);

    assertThat(accepted("texts", Corpus.good("texts")))
        .isEqualTo(
            new Texts(
                'é',
                new UUID(0, 10),
                local.toInstant(paris),
                OffsetDateTime.of(local, paris),
                local.atZone(ZoneId.of("Europe/Paris")),
                LocalDate.of(2028, 2, 29),
                local,
                LocalTime.of(9, 30),
                OffsetTime.of(9, 30, 0, 0, paris),
                YearMonth.of(2030, 1),
                Duration.ofMinutes(90),
                Period.of(1, 6, 0)));
  }

  @Test
  void bindsSealedAndGenericTypes() {
    Line line = new Line("a", 1);

    assertThat(accepted("expr", Corpus.good("expr")))
        .isEqualTo(new Sum(new Literal(1), new Sum(new Zero(), new Literal(2))));
    assertThat(accepted("generic", Corpus.good("generic")))
        .isEqualTo(
            new Generic(
                new Pair<>("x", new Pair<>(Size.SMALL, line)), new Ok<>(line), new Counted(3)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          order  | {'lines':[]}                                  | approved       | this field is required
          order  | {'approved':true,'lines':[],'nope':1}         | nope           | unknown field; Order has [approved, lines, note, size]
          order  | {'approved':true,'approved':true,'lines':[]}  | approved       | this field is repeated
          order  | {'lines':[{},{'sku':'a','sku':'b'}]}          | lines[1].sku   | this field is repeated
          order  | {'approved':null,'lines':[]}                  | approved       | expected a boolean, but got null
          order  | {'approved':'true','lines':[]}                | approved       | expected a boolean, but got the string "true"
          order  | {'approved':true,'lines':[],'size':'large'}   | size           | expected one of [SMALL, LARGE]
          order  | {'approved':true,'lines':[null]}              | lines[0]       | expected an object, but got null
          order  | {'approved':true,'lines':[]} ok               | ``             | more text after the value at line 1, column 29
          order  | {'approved':true,'lines':[]}{}                | ``             | more text after the value
          order  | {'approved':True}                             | approved       | unreadable JSON at line 1
          order  | {'approved':true,'lines':[                    | lines[0]       | ends too soon
          order  | ` `                                           | ``             | it is empty
          expr   | {'value':1}                                   | type           | must be one of [Literal, Sum, Zero]
          expr   | {'type':'Leaf'}                               | type           | expected one of [Literal, Sum, Zero]
          ranges | {'ranges':[{'from':2,'to':1}]}                | ranges[0]      | Range refused it: from is after to
          ranges | {'ranges':[{'from':-1,'to':1}]}               | ranges[0].from | must not be negative
          """)
  void aRefusalNamesTheField(String node, String text, String field, String reason) {
    InvalidReplyException refusal = refused(node, json(text));

    assertThat(refusal.field()).isEqualTo(field);
    assertThat(refusal.reason()).contains(reason);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1.5",
        "2147483648",
        "-2147483649",
        "'1'",
        "01",
        "NaN",
        "1e999999999",
        "1e-999999999",
        "1e99999999999"
      })
  void anIntTakesNothingElse(String count) {
    String order = "{'approved':true,'lines':[{'sku':'a','count':" + count + "}]}";

    InvalidReplyException refusal = refused("order", json(order));

    assertThat(refusal.field()).isEqualTo("lines[0].count");
    assertThat(refusal.reason()).doesNotContain("Feature");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          numbers | 10.50      | 1e999999999 | exact
          numbers | 1e30,      | 1e1001,     | huge
          texts   | 2028-02-29 | 2029-02-29  | date
          texts   | Paris      | Atlantis    | zoned
          bags    | 'b']       | 'a']        | tags[1]
          bags    | '-7'       | '9223372036854775808' | byNumber.9223372036854775808
          bags    | 0b'        | 0A'         | byId.00000000-0000-0000-0000-00000000000A
          """)
  void aValueOfTheRightFormMustStillFitItsType(String node, String good, String bad, String field) {
    assertThat(refused(node, json(Corpus.GOOD.get(node).replace(good, bad))).field())
        .isEqualTo(field);
  }

  @Test
  void aByteOrderMarkAndSurroundingWhitespaceAreIgnored() {
    String text = "\uFEFF \r\n{\"name\":\"é\",\"children\":[]}\t\r\n";

    assertThat(accepted("tree", JsonReply.of(text))).isEqualTo(new Tree("é", List.of()));
    assertThat(accepted("tree", JsonReply.of(text.getBytes(UTF_8))))
        .isEqualTo(new Tree("é", List.of()));
  }

  @Test
  void bytesInAnotherEncodingAreRefused() {
    byte[] latin = "{\"name\":\"é\",\"children\":[]}".getBytes(ISO_8859_1);

    assertThat(refused("tree", JsonReply.of(latin))).hasMessageContaining("not UTF-8");
  }

  @Test
  void nestingIsTakenUpToTheLimit() {
    assertThat(accepted("tree", nested(EncodedReply.MAX_DEPTH / 2))).isInstanceOf(Tree.class);
    assertThat(refused("tree", nested(EncodedReply.MAX_DEPTH / 2 + 1)).reason())
        .contains("depth", "200");
  }

  @Test
  void lengthIsTakenUpToTheLimit() {
    String frame = "{'name':'%s','children':[]}";
    String name = "x".repeat(JsonReply.MAX_LENGTH - frame.length() + 2);

    assertThat(((Tree) accepted("tree", json(frame.replace("%s", name)))).name().length())
        .isEqualTo(name.length());
    assertThat(refused("tree", json(frame.replace("%s", name + "x"))))
        .hasMessageContaining("over 16777216");
  }

  @Test
  void aRefusalQuotesOnlyTheStartOfALongValue() {
    assertThat(refused("order", json("{'approved':'" + "x".repeat(10_000) + "'}")).getMessage())
        .hasSizeLessThan(200);
  }

  private static JsonReply nested(int trees) {
    return json("{'name':'','children':[".repeat(trees) + "]}".repeat(trees));
  }
}
