package dev.sluice.json;

import dev.sluice.EncodedReply;
import dev.sluice.InvalidReplyException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A reply as JSON text: {@code flow.reply(pauseId, JsonReply.of(body))}. It is immutable.
 *
 * <p>The text is read when the reply is given, so whatever is wrong with it is an {@link
 * InvalidReplyException} from {@code reply}, and the pause stays open. It must be one JSON value
 * with no repeated field; whitespace around it and a byte order mark before it are ignored.
 */
public final class JsonReply implements EncodedReply {
  /** The most characters, or bytes, in a reply: 16 Mi. */
  public static final int MAX_LENGTH = 16 << 20;

  private final int length;
  private final Supplier<String> text;

  private JsonReply(int length, Supplier<String> text) {
    this.length = length;
    this.text = text;
  }

  /** Returns the reply that this text holds. */
  public static JsonReply of(String text) {
    return new JsonReply(text.length(), () -> text);
  }

  /** Returns the reply that these bytes hold, in UTF-8. */
  public static JsonReply of(byte[] utf8) {
    byte[] copy = utf8.clone();
    return new JsonReply(copy.length, () -> text(copy));
  }

  @Override
  public @Nullable Object decode() {
    if (length > MAX_LENGTH) {
      throw new InvalidReplyException("", "its length is " + length + ", over " + MAX_LENGTH);
    }
    String json = text.get();
    return TreeParser.parse(json.startsWith("\uFEFF") ? json.substring(1) : json);
  }

  private static String text(byte[] utf8) {
    try {
      return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(utf8)).toString();
    } catch (CharacterCodingException e) {
      throw new InvalidReplyException("", "the bytes are not UTF-8", e);
    }
  }

  /** Gives the length alone, since a reply may hold what should not be logged. */
  @Override
  public String toString() {
    return "JsonReply[length=" + length + "]";
  }
}
