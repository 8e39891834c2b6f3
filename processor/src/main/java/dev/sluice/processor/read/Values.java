package dev.sluice.processor.read;

import static java.util.Objects.requireNonNull;

import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.source.Findings;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns text into numbers and durations. Text that is neither is reported, and stands for a value
 * that every later check accepts.
 */
final class Values {
  private static final Pattern DURATION = Pattern.compile("(-?\\d{0,30}\\.?\\d{1,30})(ms|s|m|h|d)");
  private static final Pattern NUMBER =
      Pattern.compile("-?\\d{0,30}\\.?\\d{1,30}([eE]-?\\d{1,3})?");
  private static final Map<String, ChronoUnit> UNITS =
      Map.of(
          "ms",
          ChronoUnit.MILLIS,
          "s",
          ChronoUnit.SECONDS,
          "m",
          ChronoUnit.MINUTES,
          "h",
          ChronoUnit.HOURS,
          "d",
          ChronoUnit.DAYS);
  private static final BigDecimal MOST_NANOS = BigDecimal.valueOf(Long.MAX_VALUE);

  private final Findings findings;

  Values(Findings findings) {
    this.findings = findings;
  }

  Located<Duration> duration(Located<String> text) {
    Matcher matcher = DURATION.matcher(text.value());
    if (matcher.matches()) {
      long unit = requireNonNull(UNITS.get(matcher.group(2))).getDuration().toNanos();
      BigDecimal nanos = new BigDecimal(matcher.group(1)).multiply(BigDecimal.valueOf(unit));
      return nanos.abs().compareTo(MOST_NANOS) > 0
          ? refuse(
              text,
              "a duration that a run can have",
              "The limit is 100 years.",
              Duration.ofSeconds(1))
          : new Located<>(
              Duration.ofNanos(nanos.setScale(0, RoundingMode.UP).longValue()), text.place());
    }
    try {
      return new Located<>(Duration.parse(text.value()), text.place());
    } catch (DateTimeParseException e) {
      String hint =
          "Write a number and a unit, as in 250ms, 0.3s, 5m, 48h or 7d, or ISO-8601, as in PT1H30M.";
      return refuse(text, "a duration", hint, Duration.ofSeconds(1));
    }
  }

  Located<Integer> integer(Located<String> text) {
    try {
      return new Located<>(Integer.parseInt(text.value()), text.place());
    } catch (NumberFormatException e) {
      return refuse(
          text, "a whole number", "Write digits only, up to " + Integer.MAX_VALUE + ".", 2);
    }
  }

  Located<Double> number(Located<String> text) {
    return NUMBER.matcher(text.value()).matches()
        ? new Located<>(Double.parseDouble(text.value()), text.place())
        : refuse(text, "a number", "Write one such as 2 or 0.5.", 1.0);
  }

  Located<Boolean> flag(Located<String> text) {
    return new Located<>(Boolean.parseBoolean(text.value()), text.place());
  }

  private <T> Located<T> refuse(Located<String> text, String wanted, String hint, T standIn) {
    findings.error(text.place(), Code.BAD_VALUE, "'" + text.value() + "' is not " + wanted, hint);
    return new Located<>(standIn, text.place());
  }
}
