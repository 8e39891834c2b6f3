package dev.sluice.processor.diagnostic;

import dev.sluice.graph.Edge;
import dev.sluice.processor.model.Syntax;
import java.util.Collection;
import java.util.List;

/** Puts names into sentences. */
public final class Words {
  private static final int MOST_LISTED = 8;

  private Words() {}

  /** Returns a name in quotes. */
  public static String quote(String name) {
    return "'" + name + "'";
  }

  /** Returns text such as {@code 'a', 'b' or 'c'}. */
  public static String quoted(Collection<String> names, String conjunction) {
    return list(names.stream().map(Words::quote).toList(), conjunction);
  }

  /** Returns text such as {@code a, b and c}, cut short where there are many. */
  public static String list(List<String> items, String conjunction) {
    if (items.size() < 2) {
      return String.join("", items);
    }
    int shown = Math.min(items.size() - 1, MOST_LISTED);
    String last = items.size() - shown == 1 ? items.get(shown) : (items.size() - shown) + " more";
    return String.join(", ", items.subList(0, shown)) + " " + conjunction + " " + last;
  }

  /** Returns a target as this syntax writes it: {@code "pay"} or {@code Route.END}; {@code end}. */
  public static String target(Syntax syntax, String name) {
    return switch (name) {
      case Edge.END -> syntax.choose("Route.END", "end");
      case Edge.FAIL -> syntax.choose("Route.FAIL", "fail");
      default -> syntax.choose('"' + name + '"', name);
    };
  }
}
