package dev.sluice.driver;

import static java.util.Objects.requireNonNull;

import dev.sluice.InvalidReplyException;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.spi.Wiring;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks the replies to pauses, whether a person gives them or an {@code auto} method does. */
public final class Replies {
  private Replies() {}

  /** Returns the automatic reply, kept, or else the question. */
  static Object ask(Binding binding, PlanNode node, @Nullable Object question) throws Exception {
    Optional<?> automatic = binding.wiring(node).auto(node.index(), question);
    requireNonNull(automatic, "the auto method returned null instead of an Optional");
    return automatic.isPresent()
        ? accept(binding, node, null, question, automatic.get())
        : new Binding.Question(binding.values().keepReturned(node, question));
  }

  /**
   * Checks a reply, and keeps it.
   *
   * @param expectedNode the node that the caller means to answer, if it says
   * @throws InvalidReplyException if its shape or the pause's check refuses it
   */
  public static Object accept(
      Binding binding,
      PlanNode node,
      @Nullable String expectedNode,
      @Nullable Object question,
      @Nullable Object reply) {
    if (expectedNode != null && !expectedNode.equals(node.path())) {
      throw new InvalidReplyException(
          "", "this id belongs to the pause '" + node.path() + "', not to '" + expectedNode + "'");
    }
    Wiring wiring = binding.wiring(node);
    Object typed = wiring.response(node.index()).accept(reply);
    try {
      wiring.check(node.index(), question, typed);
    } catch (InvalidReplyException e) {
      throw e;
    } catch (Exception e) {
      throw new InvalidReplyException(
          "", Objects.requireNonNullElse(e.getMessage(), e.toString()), e);
    }
    return requireNonNull(binding.values().keepResult(node, typed));
  }
}
