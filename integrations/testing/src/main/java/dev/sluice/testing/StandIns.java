package dev.sluice.testing;

import dev.sluice.NodeInterceptor;
import dev.sluice.OpenPause;
import dev.sluice.RunEvent;
import dev.sluice.RunListener;
import dev.sluice.Runner;
import dev.sluice.driver.Binding;
import dev.sluice.scheduler.Plan;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.spi.ValueType;
import dev.sluice.spi.Wiring;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Carries out what nodes were forced to do. The orders for one node apply one after another. */
final class StandIns implements NodeInterceptor, RunListener {
  /** The nodes that have a method, by workflow and path. */
  private final Map<List<String>, Target> targets = new HashMap<>();

  private final Orders<NodeInterceptor.Call> calls = new Orders<>();
  private final Orders<Consumer<OpenPause>> answers = new Orders<>();

  synchronized void add(Binding binding, Runner<?, ?> runner) {
    add(binding, runner, binding.plan());
  }

  private void add(Binding binding, Runner<?, ?> runner, Plan plan) {
    for (PlanNode node : plan.nodes()) {
      Plan child = node.child();
      if (child == null) {
        Target target = new Target(runner, binding.wiring(node), node);
        targets.put(target.key(), target);
      } else {
        add(binding, runner, child);
      }
    }
  }

  synchronized List<Target> find(String path) {
    List<Target> found =
        targets.values().stream().filter(target -> target.node.path().equals(path)).toList();
    if (found.isEmpty()) {
      throw new IllegalArgumentException(
          targets.isEmpty()
              ? "create the workflow on this engine before you force '" + path + "'"
              : "there is no node '"
                  + path
                  + "' to force; there are "
                  + targets.values().stream()
                      .map(target -> target.node.path())
                      .distinct()
                      .sorted()
                      .toList());
    }
    return found;
  }

  void replaceCall(Target target, long times, NodeInterceptor.Call call) {
    calls.add(target, times, call);
  }

  void answer(Target target, long times, Object reply) {
    answers.add(target, times, pause -> target.runner.startReply(pause.id(), reply));
  }

  @Override
  public @Nullable Object intercept(RunEvent.Site site, NodeInterceptor.Call call)
      throws Throwable {
    return calls.next(site).orElse(call).proceed();
  }

  @Override
  public void onEvent(RunEvent event) {
    if (event instanceof RunEvent.Paused paused) {
      answers.next(paused.site()).ifPresent(answer -> answer.accept(paused.pause()));
    }
  }

  /** A node of one workflow. */
  record Target(Runner<?, ?> runner, Wiring wiring, PlanNode node) {
    List<String> key() {
      return List.of(runner.graph().name(), node.path());
    }

    ValueType returnType() {
      return wiring.returnType(node.index());
    }
  }

  private static final class Orders<T> {
    private final Map<List<String>, Deque<Order<T>>> byNode = new HashMap<>();

    synchronized void add(Target target, long times, T action) {
      Deque<Order<T>> orders = byNode.computeIfAbsent(target.key(), key -> new ArrayDeque<>());
      // Nothing would ever come after an order that has no end.
      orders.removeIf(order -> order.times == TestEngine.ALWAYS);
      orders.add(new Order<>(action, times));
    }

    synchronized Optional<T> next(RunEvent.Site site) {
      Deque<Order<T>> orders = byNode.get(List.of(site.workflow(), site.node()));
      if (orders == null || orders.isEmpty()) {
        return Optional.empty();
      }
      Order<T> order = orders.getFirst();
      if (++order.used == order.times) {
        orders.removeFirst();
      }
      return Optional.of(order.action);
    }
  }

  private static final class Order<T> {
    final T action;
    final long times;
    long used;

    Order(T action, long times) {
      this.action = action;
      this.times = times;
    }
  }
}
