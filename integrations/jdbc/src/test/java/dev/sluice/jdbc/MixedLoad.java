package dev.sluice.jdbc;

import dev.sluice.AtMostOnce;
import dev.sluice.Delay;
import dev.sluice.Each;
import dev.sluice.From;
import dev.sluice.Join;
import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.OnError;
import dev.sluice.OutcomeUnknownException;
import dev.sluice.Pause;
import dev.sluice.Retry;
import dev.sluice.Subflow;
import dev.sluice.Workflow;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * A workflow with one of everything. Each call adds a stamp that no other call has, so an output
 * says exactly which calls it came from.
 */
@Workflow(start = "open")
final class MixedLoad {
  /**
   * What is left of a result without the stamps' numbers, for a reply of "yes" and a known outcome.
   */
  static final String SHAPE =
      "open flaky open yes part0 part1 part2 open outline fetch draft join polish polish send";

  private final Consumer<String> out;

  MixedLoad(Consumer<String> out) {
    this.out = out;
  }

  @Node(next = {"flaky", "ask", "split", "section"})
  String open(String unused, NodeContext ctx) {
    return stamp("open", "", ctx);
  }

  @Node(next = "join")
  @Retry(on = IOException.class, attempts = 3, delay = "5ms")
  String flaky(String before, NodeContext ctx) throws IOException {
    String stamped = stamp("flaky", before, ctx);
    if (ctx.attempt() < 3) {
      throw new IOException("not yet");
    }
    return stamped;
  }

  @Node(next = "join")
  @Pause(response = String.class, expires = "1d", onExpiry = "lapsed")
  String ask(String before, NodeContext ctx) {
    return stamp("ask", before, ctx);
  }

  @Node(next = "join")
  String lapsed(NodeContext ctx) {
    return stamp("lapsed", "", ctx);
  }

  @Node(next = "part")
  List<Integer> split() {
    return List.of(0, 1, 2);
  }

  @Node(next = "join")
  @Each(parallelism = 2)
  String part(Integer item, NodeContext ctx) {
    return stamp("part" + item, "", ctx);
  }

  @Node(next = "join")
  @Subflow
  Section section() {
    return new Section(this);
  }

  @Node(next = "polish")
  @Join
  String join(
      @From("open") String opened,
      @From("flaky") String flaky,
      @From({"ask", "lapsed"}) String reply,
      @From("part") List<String> parts,
      @From("section") String section,
      NodeContext ctx) {
    return stamp(
        "join", String.join(" ", flaky, opened, reply, String.join(" ", parts), section), ctx);
  }

  @Node(next = "polish")
  @Loop(max = 2, otherwise = "send")
  @Delay("2ms")
  String polish(String before, NodeContext ctx) {
    return stamp("polish", before, ctx);
  }

  @Node
  @AtMostOnce
  @OnError(on = OutcomeUnknownException.class, to = "unsure")
  String send(String before, NodeContext ctx) {
    return stamp("send", before, ctx);
  }

  @Node
  String unsure(@From("polish") String polished, NodeContext ctx) {
    return stamp("unsure", polished, ctx);
  }

  private String stamp(String name, String before, NodeContext ctx) {
    String stamp = name + "#" + Long.toHexString(ThreadLocalRandom.current().nextLong());
    out.accept(String.join(" ", "saw", ctx.runId(), before));
    out.accept(
        String.join(
            " ",
            "called",
            ctx.runId(),
            stamp,
            ctx.idempotencyKey(),
            Integer.toString(ctx.attempt())));
    LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(3_000_000));
    return (before + " " + stamp).trim();
  }

  @Workflow(start = "outline")
  static final class Section {
    private final MixedLoad parent;

    Section(MixedLoad parent) {
      this.parent = parent;
    }

    @Node(next = "draft")
    String outline(String before, NodeContext ctx) {
      return parent.stamp("outline", before, ctx);
    }

    @Node
    String draft(String before, NodeContext ctx) {
      return parent.stamp(
          "draft", ctx.step("fetch", String.class, () -> parent.stamp("fetch", before, ctx)), ctx);
    }
  }
}
