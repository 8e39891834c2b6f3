package dev.sluice.values;

import static dev.sluice.values.Formats.assertChanged;
import static dev.sluice.values.Formats.copy;
import static dev.sluice.values.Formats.format;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ChangedTypeTest {
  enum Risk {
    LOW
  }

  record Claim(String id, int cents) {
    Claim {
      if (cents < 0) {
        throw new IllegalArgumentException("cents is negative");
      }
    }
  }

  record Noted(Optional<String> note) {}

  static final class Bean {
    public String name = "default";
  }

  sealed interface Outcome {}

  record Paid(Risk risk) implements Outcome {}

  @Test
  void aRemovedFieldIsNamed() {
    assertChanged(
        format(List.class, Claim.class),
        "[{'id':'a','cents':1,'tax':2}]",
        "java.util.List<dev.sluice.values.ChangedTypeTest$Claim>",
        "at $[0]",
        "no field 'tax'");
  }

  @Test
  void anAddedFieldIsNeverFilledIn() {
    assertChanged(format(Claim.class), "{'id':'a'}", "field 'cents', which was not stored");
    assertChanged(format(Noted.class), "{}", "field 'note', which was not stored");
    assertChanged(format(Bean.class), "{}", "field 'name', which was not stored");
    assertChanged(
        format(Claim.class), "{'id':'a','cents':null}", "$.cents", "null was stored where int");
  }

  @Test
  void aRemovedConstantOrSubtypeIsNamed() {
    assertChanged(
        format(Outcome.class),
        "{'type':'Paid','risk':'HIGH'}",
        "$(Paid).risk",
        "no constant 'HIGH'");
    assertChanged(
        format(Outcome.class), "{'type':'java.lang.Thread'}", "no subtype 'java.lang.Thread'");
    assertChanged(format(Outcome.class), "{'risk':'LOW'}", "no subtype was stored");
  }

  @Test
  void oneKindOfValueIsNeverTurnedIntoAnother() {
    assertChanged(format(Integer.class), "'42'", "a string was stored where java.lang.Integer");
    assertChanged(format(String.class), "42", "a whole number was stored");
    assertChanged(format(Long.class), "1.0", "a decimal number was stored");
    assertChanged(format(Double.class), "9007199254740993", "a whole number was stored");
    assertChanged(format(Boolean.class), "'true'", "a string was stored");
    assertChanged(format(List.class, String.class), "'a'", "a string was stored");
    assertChanged(format(Optional.class, String.class), "['a','b']", "an array was stored");
    assertChanged(format(Void.class), "{}", "an object was stored");
  }

  @Test
  void nothingIsRoundedCutOrMerged() {
    assertChanged(format(Integer.class), "4294967296", "not a value of java.lang.Integer");
    assertChanged(format(Float.class), "0.123456789012", "not a value of java.lang.Float");
    assertChanged(format(Character.class), "'ab'", "not a value of java.lang.Character");
    assertChanged(format(Set.class, String.class), "['a','a']", "equal elements");
    assertChanged(
        format(Map.class, Integer.class, Integer.class), "{'1':1,'01':2}", "another stored key");
  }

  @Test
  void aStricterConstructorIsQuoted() {
    assertChanged(format(Claim.class), "{'id':'a','cents':-1}", "cents is negative");
  }

  @Test
  void aChangeThatLosesNothingIsRead() {
    assertThat(format(Claim.class).read("{\"cents\":1,\"id\":\"a\"}")).isEqualTo(new Claim("a", 1));
    assertThat(copy(format(Long.class), 7L))
        .isEqualTo(format(Long.class).read(format(Integer.class).write(7)));
  }

  @Test
  void damagedTextIsRefused() {
    assertChanged(format(Claim.class), "{'id':'a',", "not JSON");
    assertChanged(format(Claim.class), "{'id':'a','id':'b'}", "stored twice");
    assertChanged(format(Claim.class), "", "empty");
    assertChanged(format(Integer.class), "1 2", "more text follows");
  }
}
