package dev.sluice.json;

import dev.sluice.EncodedReply;
import dev.sluice.InvalidReplyException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;

/** Reads one JSON value into the tree of {@link EncodedReply#decode}. */
final class TreeParser {
  private static final int MAX_NUMBER_LENGTH = 1000;
  private static final int MAX_NAME_LENGTH = 50_000;

  private static final JsonFactory JSON =
      JsonFactory.builder()
          // The factory would otherwise keep the names that strangers send.
          .disable(TokenStreamFactory.Feature.CANONICALIZE_PROPERTY_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(EncodedReply.MAX_DEPTH)
                  .maxNumberLength(MAX_NUMBER_LENGTH)
                  .maxNameLength(MAX_NAME_LENGTH)
                  .maxStringLength(JsonReply.MAX_LENGTH)
                  .build())
          .build();

  private final JsonParser parser;

  private TreeParser(JsonParser parser) {
    this.parser = parser;
  }

  static @Nullable Object parse(String json) {
    try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), json)) {
      return new TreeParser(parser).document(json);
    }
  }

  private @Nullable Object document(String json) {
    try {
      if (parser.nextToken() == null) {
        throw refuse("it is empty", null);
      }
      Object value = value();
      // The parser would take a second value here, and word any other text as a bad one.
      int end = (int) parser.currentLocation().getCharOffset();
      if (!json.chars().skip(end).allMatch(c -> " \t\r\n".indexOf(c) >= 0)) {
        throw refuse("there is more text after the value" + at(parser.currentLocation()), null);
      }
      return value;
    } catch (UnexpectedEndOfInputException e) {
      throw refuse("the JSON ends too soon", e);
    } catch (JacksonException e) {
      throw refuse("unreadable JSON" + at(parser.currentLocation()) + ": " + plain(e), e);
    }
  }

  private @Nullable Object value() {
    return switch (parser.currentToken()) {
      case START_OBJECT -> object();
      case START_ARRAY -> array();
      case VALUE_STRING -> parser.getString();
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number();
      case VALUE_NULL -> null;
      default -> parser.getBooleanValue();
    };
  }

  private Map<String, @Nullable Object> object() {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      String name = parser.currentName();
      if (fields.containsKey(name)) {
        throw refuse("this field is repeated", null);
      }
      parser.nextToken();
      fields.put(name, value());
    }
    return fields;
  }

  private List<@Nullable Object> array() {
    List<@Nullable Object> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(value());
    }
    return items;
  }

  private BigDecimal number() {
    try {
      return new BigDecimal(parser.getString());
    } catch (NumberFormatException e) {
      throw refuse("the exponent is too large", e);
    }
  }

  private InvalidReplyException refuse(String reason, @Nullable Throwable cause) {
    String path = "";
    for (TokenStreamContext at = parser.streamReadContext(); at != null; at = at.getParent()) {
      if (at.inArray()) {
        path = "[" + at.getCurrentIndex() + "]" + path;
      } else if (at.currentName() != null) {
        path = (at.getParent().inRoot() ? "" : ".") + at.currentName() + path;
      }
    }
    return new InvalidReplyException(path, reason, cause);
  }

  private static String at(TokenStreamLocation place) {
    return " at line " + place.getLineNr() + ", column " + place.getColumnNr();
  }

  /** Drops Jackson's advice on its own settings, which whoever replies cannot change. */
  private static String plain(JacksonException e) {
    return e.getOriginalMessage()
        .replaceAll(", from `[^`]*`|: enable `.*| \\((not recognized as|consider enabling).*", "");
  }
}
