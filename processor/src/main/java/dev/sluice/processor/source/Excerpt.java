package dev.sluice.processor.source;

import dev.sluice.dsl.Span;
import java.lang.Character.UnicodeScript;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Quotes a line of text, with carets under part of it. */
final class Excerpt {
  private static final int CONTEXT = 80;
  private static final Set<UnicodeScript> DOUBLE_WIDTH =
      EnumSet.of(
          UnicodeScript.HAN, UnicodeScript.HANGUL, UnicodeScript.HIRAGANA, UnicodeScript.KATAKANA);

  private Excerpt() {}

  static List<String> of(List<String> lines, Span span) {
    return span.line() > lines.size()
        ? List.of()
        : of(span.line() + " ", lines.get(span.line() - 1), span.column() - 1, span.length());
  }

  /** Marks a stretch, which is counted in code points from 0. */
  static List<String> of(String margin, String quoted, int offset, int length) {
    int[] line = quoted.codePoints().toArray();
    int start = Math.min(offset, line.length);
    int end = Math.min(start + Math.min(length, CONTEXT), line.length);
    int from = Math.max(0, start - CONTEXT);
    int to = Math.min(line.length, end + CONTEXT);

    String cut = from > 0 ? "..." : "";
    String text = cut + new String(line, from, to - from) + (to < line.length ? "..." : "");
    StringBuilder marks = new StringBuilder(" ".repeat(cut.length()));
    for (int i = from; i < start; i++) {
      marks.append(line[i] == '\t' ? "\t" : " ".repeat(width(line[i])));
    }
    marks.append(
        "^".repeat(Math.max(1, Arrays.stream(line, start, end).map(Excerpt::width).sum())));

    return List.of(margin + "| " + text, " ".repeat(margin.length()) + "| " + marks);
  }

  /** Returns how many cells a terminal gives a character. */
  private static int width(int character) {
    int type = Character.getType(character);
    if (type == Character.NON_SPACING_MARK || type == Character.FORMAT) {
      return 0;
    }
    return DOUBLE_WIDTH.contains(UnicodeScript.of(character)) ? 2 : 1;
  }
}
