package dev.sluice.values;

import java.util.Set;
import java.util.function.Function;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** The form of a type that is one JSON string, number or boolean. */
record ScalarForm<T>(
    Class<T> type, Kind kind, Function<T, String> printer, Function<String, T> parser)
    implements TextForm {
  /** Which JSON tokens stand for the type. */
  enum Kind {
    STRING,
    BOOLEAN,
    WHOLE,
    DECIMAL,
    /** A decimal number, or a string for the values that JSON has no number for. */
    FLOATING
  }

  private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");

  /** Returns this form for a type of which some values do not survive printing. */
  ScalarForm<T> checked() {
    Function<T, String> checking =
        value -> {
          String text = printer.apply(value);
          if (!parse(text).equals(value)) {
            throw new Mismatch(
                "the "
                    + type.getTypeName()
                    + " "
                    + Mismatch.quote(text)
                    + " would come back different");
          }
          return text;
        };
    return new ScalarForm<>(type, kind, checking, parser);
  }

  @Override
  public String print(Object value) {
    Types.requireClass(type, value);
    return printer.apply(type.cast(value));
  }

  @Override
  public Object parse(String text) {
    try {
      return parser.apply(text);
    } catch (RuntimeException e) {
      throw new Mismatch(Mismatch.quote(text) + " is not a value of " + type.getTypeName(), e);
    }
  }

  @Override
  public void write(Object value, JsonOutput out) {
    String text = print(value);
    if (kind == Kind.STRING || (kind == Kind.FLOATING && NOT_FINITE.contains(text))) {
      out.string(text);
    } else {
      out.literal(text);
    }
  }

  @Override
  public Object read(JsonParser in) {
    JsonToken token = in.currentToken();
    boolean fits =
        switch (kind) {
          case STRING -> token == JsonToken.VALUE_STRING;
          case BOOLEAN -> token.isBoolean();
          case WHOLE -> token == JsonToken.VALUE_NUMBER_INT;
          case DECIMAL -> token.isNumeric();
          case FLOATING ->
              token == JsonToken.VALUE_NUMBER_FLOAT || NOT_FINITE.contains(in.getString());
        };
    if (!fits) {
      throw JsonInput.unexpected(in.currentToken(), type);
    }
    return parse(in.getString());
  }
}
