package dev.sluice.scheduler;

import static java.util.Objects.requireNonNull;

import dev.sluice.Failure;
import dev.sluice.Run.Status;
import dev.sluice.scheduler.Verdicts.AccessorException;
import dev.sluice.scheduler.Verdicts.Choice;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves visits through the graph while things go well. {@link Failures} has the other half. */
final class Traversal {
  final Frame root;
  final Effects effects;
  final Verdicts verdicts;
  final Agenda agenda = new Agenda();
  Observer observer = Observer.NONE;
  @Nullable Status ending;
  @Nullable Failure failure;

  Traversal(Frame root, Effects effects, Verdicts verdicts) {
    this.root = root;
    this.effects = effects;
    this.verdicts = verdicts;
  }

  Failures failures() {
    return new Failures(this);
  }

  /** Moves every visit that is due until each waits for an effect, a join or a slot. */
  void work() {
    for (Visit visit = agenda.poll(); visit != null; visit = agenda.poll()) {
      visit.touch();
      if (visit.due && claimSlots(visit, visit)) {
        visit.due = false;
        advance(visit);
      }
    }
  }

  private void advance(Visit visit) {
    Phase phase = visit.phase;
    if (phase == Phase.ARRIVING) {
      arrive(visit);
      return;
    }
    switch (phase) {
      case ADMITTED -> admit(visit);
      case READY -> begin(visit);
      case DELAYED, BACKING_OFF -> effects.setTimer(visit, requireNonNull(visit.wait));
      case FALLING_BACK -> effects.fallBack(visit, failureAt(visit));
      case DEAD_END -> failures().frameFailed(visit.frame, failureAt(visit));
      case PAUSED -> {
        effects.pause(visit);
        releaseIdleSlots(visit);
      }
      case JOINING -> settle(visit.frame);
      case IN_ITEMS -> continueItems(requireNonNull(visit.items));
      default -> throw new IllegalStateException(visit + " cannot be due");
    }
  }

  Failure failureAt(Visit visit) {
    return requireNonNull(verdicts.failureIn(visit.failure));
  }

  void open(Frame frame, @Nullable Object input) {
    if (frame.records(frame.plan.input)) {
      frame.record(frame.plan.input, Position.FIRST, input);
    }
    Exit start = frame.plan.start;
    if (start.targets.length == 0) {
      throw new IllegalArgumentException(frame.plan.graph().name() + " starts at no node");
    }
    leave(frame.addBranch(start.targets[0], Position.FIRST), start, input, start.yields);
  }

  private void arrive(Visit branch) {
    Frame frame = branch.frame;
    if (branch.node.cancelsOthers) {
      failures().cancelOthers(branch);
    }
    if (branch.node.joins) {
      frame.waitAtJoin(branch);
      settle(frame);
    } else {
      fireJoins(frame);
      admit(branch);
    }
  }

  private void admit(Visit branch) {
    PlanNode node = branch.node;
    if (branch.frame.isAtLoopBound(node)) {
      failures().loopLimitReached(branch);
      return;
    }
    branch.number = branch.frame.count(node);
    branch.serial = agenda.nextSerial();
    if (node.delay == null) {
      begin(branch);
    } else {
      observer.delayed(branch, node.delay);
      branch.wait = node.delay;
      agenda.add(branch, Phase.DELAYED);
    }
  }

  private void begin(Visit visit) {
    PlanNode node = visit.node;
    if (node.each != null && visit.siblings == null) {
      split(visit);
      return;
    }
    visit.attempt++;
    if (node.child == null) {
      visit.phase = Phase.CALLING;
      effects.call(visit);
      observer.started(visit);
    } else {
      enterChild(visit, node.child);
    }
  }

  private void enterChild(Visit visit, Plan plan) {
    visit.phase = Phase.IN_CHILD;
    if (visit.node.timeout != null) {
      effects.setTimer(visit, visit.node.timeout);
    }
    observer.started(visit);
    if (visit.child == null) {
      visit.child = new Frame(plan, visit, visit.frame.watcher);
      open(visit.child, visit.value);
    } else {
      failures().restartAll(visit.child.branches);
    }
  }

  private void split(Visit branch) {
    branch.phase = Phase.READY;
    branch.attempt = 1;
    try {
      List<?> inputs = verdicts.split(branch.node, branch.value);
      branch.items = new Items(branch, inputs);
      if (branch.frame.watcher != null) {
        branch.frame.watcher.split(branch.items, inputs);
      }
      agenda.add(branch, Phase.IN_ITEMS);
    } catch (AccessorException e) {
      failures().accessorFailed(branch, e);
    }
  }

  private void continueItems(Items items) {
    if (items.areFinished()) {
      succeed(items.owner, verdicts.gather(items.results()));
    } else {
      items.fillSlots(agenda);
      releaseIdleSlots(items.owner);
    }
  }

  void succeed(Visit visit, @Nullable Object output) {
    observer.succeeded(visit, output);
    if (visit.siblings != null) {
      visit.siblings.finish(visit, output);
      continueItems(visit.siblings);
      return;
    }
    PlanNode node = visit.node;
    Exit exit = node.next != null ? node.next : route(visit, output);
    if (exit == null) {
      return;
    }
    if (exit.fails) {
      failures().ledToFail(visit);
      return;
    }
    if (visit.frame.records(node.source)) {
      visit.position = visit.position.next();
      visit.frame.record(node.source, visit.position, output);
    }
    leave(visit, exit, output, exit.yields);
  }

  /** Returns the exit that a router takes, or null once it has failed instead. */
  private @Nullable Exit route(Visit router, @Nullable Object output) {
    Choice choice;
    try {
      choice = verdicts.route(router.node, output);
    } catch (AccessorException e) {
      failures().accessorFailed(router, e);
      return null;
    }
    PlanNode node = router.node;
    List<Integer> routes = choice.routes();
    Exit exit;
    if (routes.isEmpty()) {
      exit = requireNonNull(node.byDefault);
    } else if (routes.size() == 1) {
      exit = node.routes.get(routes.get(0));
    } else {
      exit = new Exit(routes.stream().map(node.routes::get).toList());
    }
    observer.routed(router, choice, exit.to);
    if (exit.fails) {
      failures().routedToFail(router, choice.label());
      return null;
    }
    return exit;
  }

  /** Takes an edge that does not fail. */
  void leave(Visit branch, Exit exit, @Nullable Object value, boolean yields) {
    Frame frame = branch.frame;
    PlanNode[] targets = exit.targets;
    frame.forget(exit.forgets);
    branch.clear();
    if (targets.length == 1 && exit.to.size() == 1) {
      send(branch, targets[0], value, yields);
      return;
    }
    if (yields && exit.ends()) {
      frame.setResult(value);
    }
    frame.remove(branch);
    for (int lane = 0; lane < targets.length; lane++) {
      send(
          frame.addBranch(targets[lane], branch.position.inLane(lane)),
          targets[lane],
          value,
          yields);
    }
    settle(frame);
  }

  private void send(Visit branch, PlanNode target, @Nullable Object value, boolean yields) {
    branch.node = target;
    branch.value = value;
    branch.yields = yields;
    agenda.add(branch, Phase.ARRIVING);
  }

  /** Draws the consequences of a branch having ended or come to rest at a join. */
  private void settle(Frame frame) {
    Visit owner = frame.owner;
    if (!frame.branches.isEmpty()) {
      fireJoins(frame);
      releaseIdleSlots(owner);
    } else if (owner == null) {
      ending = Status.COMPLETED;
    } else {
      effects.stop(owner, false);
      succeed(owner, frame.result());
    }
  }

  private void fireJoins(Frame frame) {
    for (Visit joined = frame.pollJoined(); joined != null; joined = frame.pollJoined()) {
      agenda.add(joined, Phase.ADMITTED);
    }
  }

  /**
   * Gets a slot for every item around {@code due}, outermost first, or leaves it waiting for one.
   */
  private static boolean claimSlots(Visit around, Visit due) {
    Visit parent = around.parent();
    return parent == null
        || (claimSlots(parent, due)
            && (around.siblings == null || around.siblings.claimSlot(around, due)));
  }

  private void releaseIdleSlots(@Nullable Visit innermost) {
    for (Visit visit = innermost; visit != null && visit.isIdle(); visit = visit.parent()) {
      if (visit.siblings != null && visit.siblings.releaseSlot(visit)) {
        visit.siblings.fillSlots(agenda);
      }
    }
  }
}
