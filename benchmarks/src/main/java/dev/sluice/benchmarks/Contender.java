package dev.sluice.benchmarks;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;

/** One library's way to build each workflow. Applying the returned operator makes one whole run. */
interface Contender extends AutoCloseable {
  /** Nodes in a row, each adding one. */
  IntUnaryOperator chain(int length);

  /** One node that adds one, again and again until the value is {@link #LOOP_END}. */
  IntUnaryOperator loop();

  /**
   * Asks a question and stops; is then answered with {@link #REPLY}, and adds that to the input.
   */
  IntUnaryOperator pauseAndReply();

  /** Branches on threads, each adding its index to the input, and a join that sums them. */
  IntUnaryOperator fanOut(int width);

  /** Doubles each item, on up to {@link #PARALLELISM} threads, and keeps their order. */
  UnaryOperator<List<Integer>> each();

  @Override
  void close();

  int LOOP_END = 1000;
  int REPLY = 7;
  int PARALLELISM = 16;
}
