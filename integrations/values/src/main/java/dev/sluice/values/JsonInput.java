package dev.sluice.values;

import java.util.regex.Pattern;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;

/** Opens stored text, and words what is found in it. */
final class JsonInput {
  // Whatever could be written must be readable, so Jackson's own limits are lifted. Names are not
  // pooled, since the keys of users' maps could overflow the pool.
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .disable(JsonFactory.Feature.CANONICALIZE_PROPERTY_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(JsonOutput.MAX_DEPTH)
                  .maxStringLength(Integer.MAX_VALUE)
                  .maxNameLength(Integer.MAX_VALUE)
                  .maxNumberLength(Integer.MAX_VALUE)
                  .maxDocumentLength(-1)
                  .maxTokenCount(-1)
                  .build())
          .build();

  // An escaped backslash is matched too, so that what follows it is not taken for an escape.
  private static final Pattern SURROGATE = Pattern.compile("\\\\(?:\\\\|u(d[89a-f][0-9a-f]{2}))");

  private JsonInput() {}

  /** Returns a parser that stands at the first token. */
  static JsonParser open(String text) {
    JsonParser in = FACTORY.createParser(ObjectReadContext.empty(), unescapeSurrogates(text));
    if (in.nextToken() == null) {
      throw new Mismatch("the text is empty");
    }
    return in;
  }

  static void expect(JsonParser in, JsonToken token, Class<?> declared) {
    if (in.currentToken() != token) {
      throw unexpected(in.currentToken(), declared);
    }
  }

  static Mismatch unexpected(JsonToken found, Class<?> declared) {
    return new Mismatch(
        kind(found) + " was stored where " + declared.getTypeName() + " is now declared");
  }

  static String kind(JsonToken token) {
    return switch (token) {
      case START_OBJECT -> "an object";
      case START_ARRAY -> "an array";
      case VALUE_STRING -> "a string";
      case VALUE_NUMBER_INT -> "a whole number";
      case VALUE_NUMBER_FLOAT -> "a decimal number";
      case VALUE_TRUE, VALUE_FALSE -> "a boolean";
      default -> "null";
    };
  }

  /**
   * Jackson refuses a lone surrogate in a name if it is escaped, and the key of a map may hold one.
   */
  static String unescapeSurrogates(String text) {
    if (!text.contains("\\ud")) {
      return text;
    }
    return SURROGATE
        .matcher(text)
        .replaceAll(
            found ->
                found.group(1) == null
                    ? "$0"
                    : Character.toString(Integer.parseInt(found.group(1), 16)));
  }
}
