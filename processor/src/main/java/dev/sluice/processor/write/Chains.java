package dev.sluice.processor.write;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.List;

/** Gathers calls on a fluent builder into statements that are short enough to compile. */
final class Chains {
  private static final int ITEMS_PER_CALL = 50;

  /** Compilers recurse along a chain of calls, and a method holds only so many arguments. */
  private static final int STATEMENT_WEIGHT = 200;

  private static final int CALL_WEIGHT = 5;

  private final String receiver;
  private final List<CodeBlock> statements = new ArrayList<>();
  private CodeBlock.Builder chain = CodeBlock.builder();
  private int weight;
  private boolean sameLine;

  Chains(String receiver) {
    this.receiver = receiver;
  }

  /** Keeps the next call on the line of the one before. */
  Chains sameLine() {
    sameLine = true;
    return this;
  }

  void call(String method, CodeBlock... arguments) {
    call(method, List.of(arguments));
  }

  /** Adds a call. A long list of arguments goes on in calls to {@code and}. */
  void call(String method, List<CodeBlock> arguments) {
    String name = method;
    for (List<CodeBlock> some : Split.every(ITEMS_PER_CALL, arguments)) {
      if (weight > STATEMENT_WEIGHT) {
        endStatement();
      }
      chain.add(weight == 0 || sameLine ? "" : "\n");
      chain.add(".$L($L)", name, CodeBlock.join(some, ",$W"));
      weight += CALL_WEIGHT + some.size();
      sameLine = false;
      name = "and";
    }
  }

  void endStatement() {
    if (weight > 0) {
      statements.add(CodeBlock.of("$L$>$>$L;$<$<\n", receiver, chain.build()));
      chain = CodeBlock.builder();
      weight = 0;
    }
  }

  List<CodeBlock> statements() {
    endStatement();
    return statements;
  }
}
