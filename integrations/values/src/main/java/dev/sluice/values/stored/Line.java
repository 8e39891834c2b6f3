package dev.sluice.values.stored;

import java.util.List;

/**
 * A value as one line of text, with what says which declared type reads it.
 *
 * @param node the path of the node that it belongs to, or empty
 * @param type a hash of its declared type's name, which finds the type if the node is renamed
 */
public record Line(Role role, String node, String type, String json) {
  /** Reads a line, without its line break. */
  public static Line parse(String line) {
    String[] fields = line.split("\t", 4);
    return new Line(Role.valueOf(fields[0]), fields[1], fields[2], fields[3]);
  }

  /** Reads what {@link #appendTo} wrote. */
  public static List<Line> parseAll(String lines) {
    return lines.lines().map(Line::parse).toList();
  }

  /** Appends the line and a line break. */
  public void appendTo(StringBuilder text) {
    // In JSON, a line break that is not escaped is only white space.
    text.append(role)
        .append('\t')
        .append(node)
        .append('\t')
        .append(type)
        .append('\t')
        .append(json.replace('\n', ' ').replace('\r', ' '))
        .append('\n');
  }

  /** What a value is to its node. It is stored by name. */
  public enum Role {
    INPUT("the input"),
    RETURNED("the output of '%s'"),
    RESULT("the output of '%s'"),
    ITEM("an item of '%s'"),
    STEP("a step of '%s'"),
    FAILURE("a failure"),
    /** Outside the log, a list of results: its JSON is their number, and their lines follow. */
    LIST("a list"),
    /** Outside the log, null. */
    NULL("null");

    private final String description;

    Role(String description) {
      this.description = description;
    }

    String describe(String node) {
      return description.replace("%s", node);
    }
  }
}
