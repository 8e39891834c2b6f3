package dev.sluice.dsl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;

/**
 * A parsed .flow file.
 *
 * @param lines the text, without a byte order mark or line endings
 * @param statements those that have no mistake
 * @param errors in the order of the text
 */
public record FlowFile(List<String> lines, List<Statement> statements, List<SyntaxError> errors) {

  /** The size of the largest file that is read: 1 MiB. */
  public static final int MAX_BYTES = 1 << 20;

  private static final char BYTE_ORDER_MARK = '\uFEFF';
  private static final char UNDECODABLE = '\uFFFD';

  /** Parses a file in UTF-8. Whatever the bytes are, mistakes are returned and never thrown. */
  public static FlowFile parse(byte[] bytes) {
    if (bytes.length > MAX_BYTES) {
      return unreadable(
          "the file is larger than 1 MiB, the limit for a .flow file",
          "Move part of the graph into a subflow.");
    }
    String text = new String(bytes, UTF_8);
    if (text.chars().limit(4).anyMatch(character -> character == 0)) {
      return unreadable(
          "the file holds zero bytes between its characters, as one saved in UTF-16 does",
          "Save it as UTF-8.");
    }
    List<String> lines =
        text.substring(text.indexOf(BYTE_ORDER_MARK) == 0 ? 1 : 0).lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      int at = lines.get(i).indexOf(UNDECODABLE);
      if (at >= 0) {
        Span span = new Span(i + 1, lines.get(i).codePointCount(0, at) + 1, 1);
        SyntaxError error = new SyntaxError(span, "the file is not in UTF-8", "Save it as UTF-8.");
        return new FlowFile(lines, List.of(), List.of(error));
      }
    }
    return new FileParser(lines).parse();
  }

  private static FlowFile unreadable(String message, String hint) {
    SyntaxError error = new SyntaxError(new Span(1, 1, 1), message, hint);
    return new FlowFile(List.of(), List.of(), List.of(error));
  }
}
