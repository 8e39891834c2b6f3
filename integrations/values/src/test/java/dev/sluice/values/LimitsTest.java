package dev.sluice.values;

import static dev.sluice.values.Formats.assertRefused;
import static dev.sluice.values.Formats.copy;
import static dev.sluice.values.Formats.format;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LimitsTest {
  sealed interface Chain {}

  record Link(Chain next) implements Chain {}

  record Fork(Chain left, Chain right) implements Chain {}

  private static Chain chain(int length) {
    Chain chain = null;
    for (int i = 0; i < length; i++) {
      chain = new Link(chain);
    }
    return chain;
  }

  @Test
  void theSizeLimitCountsBytesOfUtf8() {
    ValueFormat small = format(ValueOptions.defaults().withMaxValueBytes(8), String.class);
    assertThat(small.write("€€")).isEqualTo("\"€€\"");
    assertRefused(small, "€€a", "limit of 8 bytes", "withMaxValueBytes");
    assertRefused(small, "1234567", "limit of 8 bytes");
  }

  @Test
  void aLoweredLimitStillReadsWhatWasStored() {
    assertThat(format(ValueOptions.defaults().withMaxValueBytes(1), String.class).read("\"long\""))
        .isEqualTo("long");
  }

  @Test
  void aLimitMustBePositive() {
    assertThatThrownBy(() -> ValueOptions.defaults().withMaxValueBytes(0))
        .hasMessageContaining("not 0");
  }

  @Test
  void textOfSixteenMebibytesComesBack() {
    String text = "x".repeat(16 * 1024 * 1024 - 2);
    assertThat(text.equals(copy(format(String.class), text))).isTrue();
    assertRefused(format(String.class), text + "x", "16777216 bytes");
  }

  @Test
  void longKeysAndLongNumbersComeBack() {
    Map<String, BigInteger> map = Map.of("k".repeat(100_000), BigInteger.TEN.pow(5000));
    assertThat(copy(format(Map.class, String.class, BigInteger.class), map)).isEqualTo(map);
  }

  @Test
  void fiveHundredLevelsComeBackAndOneMoreIsRefused() {
    ValueFormat chains = format(Chain.class);
    String text = chains.write(chain(500));
    assertThat(chains.write(chains.read(text))).isEqualTo(text);
    assertRefused(chains, chain(501), "more than 500 levels");
  }

  @Test
  void aSmallGraphWithAnEnormousTextIsRefusedAtTheLimit() {
    Chain doubling = null;
    for (int i = 0; i < 100; i++) {
      doubling = new Fork(doubling, doubling);
    }
    assertRefused(
        format(ValueOptions.defaults().withMaxValueBytes(100_000), Chain.class),
        doubling,
        "100000 bytes");
  }
}
