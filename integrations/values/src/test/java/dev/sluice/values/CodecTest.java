package dev.sluice.values;

import static dev.sluice.values.Formats.assertChanged;
import static dev.sluice.values.Formats.assertRefused;
import static dev.sluice.values.Formats.assertStoredAs;
import static dev.sluice.values.Formats.assertUnstorable;
import static dev.sluice.values.Formats.copy;
import static dev.sluice.values.Formats.format;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Codec;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Public for the service loader. */
public class CodecTest {
  interface Shape {
    int size();
  }

  interface Named {}

  record Square(int size) implements Shape {}

  record Circle(int size) implements Shape, Named {}

  record Drawing(List<Shape> shapes, Map<Square, Square> squares) {}

  record Provided(String text) {}

  /** Listed in META-INF/services. */
  public static final class Provider implements CodecProvider {
    @Override
    public void addCodecs(Registry registry) {
      registry.add(Provided.class, Codec.of(Provided::text, Provided::new));
    }
  }

  private static final ValueOptions SHAPES =
      ValueOptions.defaults()
          .withCodec(
              Shape.class,
              Codec.of(
                  shape -> (shape instanceof Square ? "s" : "c") + shape.size(), CodecTest::shape));

  private static Shape shape(String text) {
    int size = Integer.parseInt(text.substring(1));
    return text.startsWith("s") ? new Square(size) : new Circle(size);
  }

  @Test
  void aCodecAppliesWhereverItsTypeOrASubtypeOccurs() {
    assertStoredAs(
        format(SHAPES, Drawing.class),
        new Drawing(List.of(new Circle(1)), Map.of(new Square(2), new Square(3))),
        "{'shapes':['c1'],'squares':{'s2':'s3'}}");
  }

  @Test
  void theCodecOfTheNearestTypeWins() {
    ValueOptions options =
        SHAPES.withCodec(
            Square.class, Codec.of(s -> "#" + s.size(), text -> new Square(shape(text).size())));
    assertStoredAs(format(options, Square.class), new Square(1), "'#1'");
  }

  @Test
  void twoCodecsThatApplyEquallyAreRefused() {
    ValueOptions options =
        SHAPES.withCodec(Named.class, Codec.of(Object::toString, text -> new Circle(0)));
    assertUnstorable(() -> format(options, Circle.class), "$Named and", "$Shape all apply");
  }

  @Test
  void aJarProvidesCodecsAndTheUsersOwnWin() {
    assertStoredAs(format(Provided.class), new Provided("a"), "'a'");
    ValueOptions own =
        ValueOptions.defaults()
            .withCodec(
                Provided.class,
                Codec.of(p -> "!" + p.text(), text -> new Provided(text.substring(1))));
    assertStoredAs(format(own, Provided.class), new Provided("a"), "'!a'");
  }

  @Test
  void aCodecThatLosesSomethingIsRefused() {
    ValueOptions lossy =
        ValueOptions.defaults()
            .withCodec(Shape.class, Codec.of(shape -> "", text -> new Square(0)));
    assertRefused(format(lossy, Shape.class), new Square(1), "at $.size", "does not keep it");
    assertRefused(format(lossy, Shape.class), new Circle(0), "come back as a", "$Square");
  }

  @Test
  void aJdkClassWithoutEqualsIsJudgedByItsText() {
    ValueOptions options =
        ValueOptions.defaults()
            .withCodec(Pattern.class, Codec.of(Pattern::pattern, Pattern::compile));
    assertThat(copy(format(options, Pattern.class), Pattern.compile("a+")))
        .isInstanceOf(Pattern.class)
        .hasToString("a+");
  }

  @Test
  void whatACodecCannotReadIsAChangedType() {
    assertChanged(format(SHAPES, Shape.class), "'sx'", "the codec for", "NumberFormatException");
    assertChanged(format(SHAPES, Square.class), "'c1'", "$Circle where", "$Square is declared");
  }
}
