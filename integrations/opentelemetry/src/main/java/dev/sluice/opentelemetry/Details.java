package dev.sluice.opentelemetry;

import dev.sluice.Failure;
import io.opentelemetry.api.common.AttributeKey;
import io.opentelemetry.api.common.Attributes;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.StatusCode;
import org.jspecify.annotations.Nullable;

/** Puts what may hold a user's values on spans, where that was asked for. */
record Details(boolean recordsValues) {
  private static final int MAX_LENGTH = 4096;

  Attributes value(AttributeKey<String> key, @Nullable Object value) {
    if (!recordsValues || value == null) {
      return Attributes.empty();
    }
    String text;
    try {
      text = value.toString();
    } catch (RuntimeException e) {
      // Such as a lazy entity outside its session. The span must end all the same.
      text = "toString threw " + e.getClass().getName();
    }
    return Attributes.of(key, text.substring(0, Math.min(text.length(), MAX_LENGTH)));
  }

  void fail(Span span, Failure failure) {
    span.setStatus(StatusCode.ERROR).setAttribute(Keys.ERROR_TYPE, failure.type());
    if (recordsValues) {
      span.addEvent(
          "exception",
          Attributes.of(
              Keys.EXCEPTION_TYPE,
              failure.type(),
              Keys.EXCEPTION_MESSAGE,
              failure.message(),
              Keys.EXCEPTION_STACK,
              failure.stackTrace()));
    }
  }
}
