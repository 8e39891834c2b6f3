package dev.sluice.values;

import static dev.sluice.values.Formats.assertChanged;
import static dev.sluice.values.Formats.assertStoredAs;
import static dev.sluice.values.Formats.assertUnstorable;
import static dev.sluice.values.Formats.format;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class UpgradeTest {
  sealed interface Order {}

  record First(String item) {}

  record Second(String item, int count, Optional<String> gift) {}

  record Cart(String item, int count, Optional<String> gift, Optional<String> note)
      implements Order {
    Cart(String item, int count, String note) {
      this(item, count, Optional.empty(), Optional.of(note));
    }
  }

  private static final ValueOptions CARTS =
      ValueOptions.defaults()
          .withUpgrade(Second.class, Cart.class, old -> new Cart(old.item(), old.count(), "second"))
          .withUpgrade(First.class, Cart.class, old -> new Cart(old.item().trim(), 1, "first"));

  private static Object read(ValueFormat format, String text) {
    return format.read(text.replace('\'', '"'));
  }

  @Test
  void eachValueIsReadByTheShapeThatHasItsNames() {
    assertThat(
            read(
                format(CARTS, List.class, Cart.class),
                "[{'item':'a'},{'item':'c','count':3,'gift':[]},{'item':'d','count':4,'gift':[],'note':['own']}]"))
        .isEqualTo(
            List.of(
                new Cart("a", 1, "first"), new Cart("c", 3, "second"), new Cart("d", 4, "own")));
  }

  @Test
  void aSubtypeOfASealedTypeIsUpgradedAndNewValuesAreStoredAsEver() {
    ValueFormat orders = format(CARTS, Order.class);

    assertThat(read(orders, "{'type':'Cart','item':'a'}")).isEqualTo(new Cart("a", 1, "first"));
    assertStoredAs(
        orders,
        new Cart("a", 2, "b"),
        "{'type':'Cart','item':'a','count':2,'gift':[],'note':['b']}");
  }

  record OldLink(Link next) {}

  record Link(Link next, int length) {}

  @Test
  void aRecursiveRecordIsUpgradedAtEveryLevel() {
    ValueOptions options =
        ValueOptions.defaults()
            .withUpgrade(
                OldLink.class,
                Link.class,
                old -> new Link(old.next(), old.next() == null ? 1 : old.next().length() + 1));

    Link link =
        (Link) read(format(options, Link.class), "{'next':".repeat(400) + "null" + "}".repeat(400));

    assertThat(link.length()).isEqualTo(400);
  }

  @Test
  void whatNoShapeTakesOrAnUpgradeThrowsIsAChangedType() {
    ValueFormat carts = format(CARTS, Cart.class);

    assertChanged(carts, "{'item':'a','tax':1}", "$Cart has no field 'tax'");
    assertChanged(carts, "{'item':'a','count':2}", "'gift', which was not stored", "withUpgrade");
    assertChanged(carts, "{'item':1}", "$.item", "a whole number was stored");
    assertChanged(
        carts, "{'item':null}", "the upgrade from", "$First failed", "NullPointerException");
  }

  record Numbered(int item) {}

  record Opaque(Object thing) {}

  @Test
  void shapesThatCannotBeToldApartOrStoredAreRefusedAtOnce() {
    assertThatThrownBy(() -> CARTS.withUpgrade(Numbered.class, First.class, old -> new First("")))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("$Numbered and", "$First have components of the same names");
    assertThatThrownBy(
            () -> CARTS.withUpgrade(Numbered.class, Cart.class, old -> new Cart("", 0, "")))
        .hasMessageContaining("$First have components of the same names");
    assertUnstorable(
        () ->
            format(
                CARTS.withUpgrade(Opaque.class, Cart.class, old -> new Cart("", 0, "")),
                Cart.class),
        "$(Opaque).thing");
  }
}
