package dev.sluice.processor.soundness;

import dev.sluice.processor.model.Sketch;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.StringJoiner;

/**
 * Draws a workflow as a {@link Sketch}. Edges drawn blindly are nearly always refused, so it builds
 * a sound nest of routers, forks and loops and then damages it, which lands on both sides of what
 * the checks accept.
 */
final class RandomWorkflow {
  private final SplittableRandom random;
  private final boolean withSubflows;
  private final List<Draft> nodes = new ArrayList<>();
  private final Map<String, List<String>> lines = new LinkedHashMap<>();

  private static final class Draft {
    final String name;

    /** Each way out on success, as its targets. More than one makes a router. */
    final List<String> ways = new ArrayList<>();

    final List<String> statements = new ArrayList<>();
    String role = "";
    String loop = "";
    boolean many;

    Draft(String name) {
      this.name = name;
    }
  }

  RandomWorkflow(long seed, boolean withSubflows) {
    this.withSubflows = withSubflows;
    random = new SplittableRandom(seed);
    String start = chance(15) ? fork("end", 5, "run") : block("end", 3 + random.nextInt(8), "run");
    for (int damage = random.nextInt(5); damage > 0; damage--) {
      damage(any());
    }
    lines.put("start", new ArrayList<>(List.of(start)));
    boolean allVoid = chance(15);
    nodes.forEach(node -> lines.put(node.name, statements(node, allVoid)));
  }

  /** Takes out a statement. */
  void remove(Sketch.Spot spot) {
    lines.get(spot.node()).removeIf(spot.statement()::equals);
  }

  @Override
  public String toString() {
    StringJoiner text = new StringJoiner("\n");
    lines.forEach((name, statements) -> text.add(name + ": " + String.join("; ", statements)));
    return text.toString();
  }

  /** Adds nodes that lead to {@code next}, and returns the first. */
  private String block(String next, int size, String per) {
    if (size <= 1) {
      return add(next).name;
    }
    int half = size / 2;
    return switch (random.nextInt(8)) {
      case 0 -> block(block(next, half, per), size - half, per);
      case 1 -> add(block(next, half, per), chance(50) ? next : block(next, half, per)).name;
      case 2, 3 -> add(fork(next, size - 1, per)).name;
      case 4 -> collection(next, size - 1, per);
      default -> loop(next, size - 1, per);
    };
  }

  /** Adds branches that lead to {@code next}, and returns the first node of each. */
  private String fork(String next, int size, String per) {
    Draft meeting = add(next);
    meeting.role = chance(80) ? "join" : "cancel";
    int count = chance(75) ? 2 : 3;
    StringJoiner branches = new StringJoiner(" ");
    for (int branch = 0; branch < count; branch++) {
      if (branch > 0 && chance(12)) {
        branches.add(sideBranch(size / count, per));
      } else {
        branches.add(
            branch == 1 && chance(10) ? meeting.name : block(meeting.name, size / count, per));
      }
    }
    return branches.toString();
  }

  private String sideBranch(int size, String per) {
    Draft last = add("end");
    if (chance(80)) {
      last.statements.add("void");
    }
    return chance(50) ? last.name : block(last.name, size, per);
  }

  private String collection(String next, int size, String per) {
    int meeting = nodes.size();
    Draft router = add(fork(next, size, per).split(" ", -1));
    router.ways.add(pick("fail", next, nodes.get(meeting).name));
    router.many = true;
    return router.name;
  }

  private String loop(String next, int size, String per) {
    Draft test = add(next);
    Draft head = add();
    head.ways.add(
        chance(40) ? fork(test.name, size, head.name) : block(test.name, size - 1, head.name));
    test.ways.add(head.name);
    if (chance(15)) {
      test.role = "cancel";
    }
    (chance(60) ? head : test).loop = bound(pick(per, "run"), pick("fail", next, next, "end"));
    return head.name;
  }

  private void damage(Draft node) {
    int way = random.nextInt(node.ways.size());
    switch (random.nextInt(10)) {
      case 0 -> node.ways.set(way, target());
      case 1 -> node.ways.add(target());
      case 2 -> node.ways.set(way, widen(node.ways.get(way)));
      case 3 -> node.role = pick("join", "cancel", "");
      case 4 -> node.loop = bound(pick("run", any().name), target());
      case 5 -> node.statements.add("error " + pick(target(), widen(target())));
      case 6 -> node.statements.add("pause expires 30 to " + target());
      case 7 -> {
        Draft handler = add(target());
        handler.role = pick("cancel", "cancel", "join", "");
        handler.loop = chance(60) ? bound("run", pick("fail", target())) : "";
        node.statements.add("error " + handler.name);
      }
      case 8 -> {
        Draft target = any();
        node.ways.add(target.name);
        target.loop = bound(pick("run", any().name), pick("fail", target()));
      }
      default -> {
        Draft target = any();
        node.ways.set(
            way,
            node.ways.get(way).equals("end")
                ? target.name
                : node.ways.get(way) + " " + target.name);
        target.role = "join";
      }
    }
  }

  private String widen(String targets) {
    return Set.of("end", "fail").contains(targets) ? targets : targets + " " + any().name;
  }

  private List<String> statements(Draft node, boolean allVoid) {
    List<String> statements = new ArrayList<>(node.statements);
    for (int way = 0; way < node.ways.size(); way++) {
      String last = way == 0 ? "next " : "default ";
      statements.add((way == node.ways.size() - 1 ? last : "route ") + node.ways.get(way));
    }
    if (allVoid || chance(3)) {
      statements.removeIf("void"::equals);
      statements.add(node.ways.size() > 1 ? "label" : "void");
    }
    statements.addAll(List.of(node.role, node.loop, node.many ? "many" : ""));
    boolean pauses = statements.stream().anyMatch(statement -> statement.startsWith("pause"));
    statements.add(
        withSubflows && !pauses && chance(5) ? "subflow" : "timeout " + (1 + random.nextInt(20)));
    if (!node.role.equals("join") && chance(pauses ? 25 : 5)) {
      statements.add("each " + (1 + random.nextInt(3)) + pick("", " fallback m"));
    }
    statements.add(chance(15) ? "delay " + random.nextInt(10) : "");
    statements.add(chance(15) ? "retry 3 on E delay 4 maxDelay 9 jitter 0.5" : "");
    statements.add("from " + any().name);
    statements.add("from " + any().name + (chance(50) ? " " + any().name : ""));
    statements.add("optional " + any().name);
    statements.add(
        chance(30) ? "history " + any().name + " " + any().name : "optional " + any().name);
    statements.removeIf(String::isEmpty);
    return statements;
  }

  private String bound(String per, String otherwise) {
    return "loop " + (1 + random.nextInt(3)) + " per " + per + " otherwise " + otherwise;
  }

  private Draft add(String... ways) {
    Draft node = new Draft("n" + nodes.size());
    node.ways.addAll(List.of(ways));
    nodes.add(node);
    return node;
  }

  private Draft any() {
    return nodes.get(random.nextInt(nodes.size()));
  }

  private String target() {
    return chance(80) ? any().name : pick("end", "fail");
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private boolean chance(int percent) {
    return random.nextInt(100) < percent;
  }
}
