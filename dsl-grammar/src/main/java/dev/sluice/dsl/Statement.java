package dev.sluice.dsl;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One statement of a .flow file. */
public sealed interface Statement {

  /** {@code import java.io.IOException}, or with {@code onDemand}, {@code import java.io.*}. */
  record Import(Word name, boolean onDemand) implements Statement {}

  /** {@code result Outcome}. */
  record Result(Word type) implements Statement {}

  /** {@code start -> a -> (b, c)}: two steps or more, each of one word or several. */
  record Chain(List<List<Word>> steps) implements Statement {}

  /** {@code route a by field { ... }}. */
  record Router(Word node, Optional<Word> by, List<Case> cases) implements Statement {}

  /** {@code X, "y z" -> b}, within a router. */
  record Case(List<Word> labels, List<Word> targets) {}

  /**
   * Any statement that gives one node a setting, such as {@code retry a on E attempts 5}.
   *
   * @param options the values after each option's word. A flag that stands alone is {@code true}.
   */
  record Setting(Keyword keyword, Word node, Map<String, List<Word>> options) implements Statement {

    /** The option that holds the targets after the arrow. */
    public static final String TARGETS = "->";

    /** The option that holds the duration of a timeout or a delay. */
    public static final String VALUE = "value";
  }
}
