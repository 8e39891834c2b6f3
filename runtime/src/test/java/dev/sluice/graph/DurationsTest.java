package dev.sluice.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class DurationsTest {
  @ParameterizedTest
  @CsvSource({
    "PT0S, 0s",
    "PT0.000000001S, 0.000001ms",
    "PT0.25S, 250ms",
    "PT1.2S, 1.2s",
    "PT90S, 90s",
    "PT60.5S, 60.5s",
    "PT5M, 5m",
    "PT90M, 90m",
    "PT24H, 24h",
    "PT48H, 48h",
    "PT73H, 73h",
    "P7D, 7d"
  })
  void usesTheLargestUnitThatPeopleWouldSay(Duration duration, String text) {
    assertThat(Durations.format(duration)).isEqualTo(text);
  }

  @Test
  void writesTheLongestDurationWithoutOverflow() {
    assertThat(Durations.format(Duration.ofSeconds(Long.MAX_VALUE, 999_999_999)))
        .isEqualTo("9223372036854775807.999999999s");
  }
}
