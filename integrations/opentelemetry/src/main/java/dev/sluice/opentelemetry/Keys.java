package dev.sluice.opentelemetry;

import static io.opentelemetry.api.common.AttributeKey.booleanKey;
import static io.opentelemetry.api.common.AttributeKey.longArrayKey;
import static io.opentelemetry.api.common.AttributeKey.longKey;
import static io.opentelemetry.api.common.AttributeKey.stringArrayKey;
import static io.opentelemetry.api.common.AttributeKey.stringKey;

import io.opentelemetry.api.common.AttributeKey;
import java.util.List;
import java.util.Locale;

/** The names of attributes. */
final class Keys {
  static final AttributeKey<String> WORKFLOW = stringKey("sluice.workflow");
  static final AttributeKey<String> RUN_ID = stringKey("sluice.run.id");
  static final AttributeKey<String> STATUS = stringKey("sluice.run.status");
  static final AttributeKey<String> NODE = stringKey("sluice.node");
  static final AttributeKey<List<Long>> ITEM = longArrayKey("sluice.item");
  static final AttributeKey<Long> VISIT = longKey("sluice.visit");
  static final AttributeKey<Long> ATTEMPT = longKey("sluice.attempt");
  static final AttributeKey<String> OUTCOME = stringKey("sluice.outcome");
  static final AttributeKey<List<String>> ROUTE_TO = stringArrayKey("sluice.route.to");
  static final AttributeKey<Boolean> ROUTE_DEFAULT = booleanKey("sluice.route.default");
  static final AttributeKey<String> ERROR_TYPE = stringKey("error.type");

  static final AttributeKey<String> INPUT = stringKey("sluice.input");
  static final AttributeKey<String> OUTPUT = stringKey("sluice.output");
  static final AttributeKey<String> LABEL = stringKey("sluice.route.label");
  static final AttributeKey<String> EXCEPTION_TYPE = stringKey("exception.type");
  static final AttributeKey<String> EXCEPTION_MESSAGE = stringKey("exception.message");
  static final AttributeKey<String> EXCEPTION_STACK = stringKey("exception.stacktrace");

  private Keys() {}

  static String textOf(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
