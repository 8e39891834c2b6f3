package dev.sluice.console;

import dev.sluice.AtMostOnce;
import dev.sluice.Delay;
import dev.sluice.Each;
import dev.sluice.From;
import dev.sluice.Input;
import dev.sluice.Join;
import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.OnError;
import dev.sluice.Pause;
import dev.sluice.Retry;
import dev.sluice.Route;
import dev.sluice.Subflow;
import dev.sluice.Timeout;
import dev.sluice.Workflow;
import java.io.IOException;
import java.util.List;

/** Sixty nodes, counting those of its children, with every kind of edge. */
@Workflow(start = "plan")
class Release {
  @Node(next = {"server", "web", "mobile", "docs"})
  String plan(String version) {
    return version;
  }

  @Node(next = "gather")
  @Subflow
  Build server() {
    return new Build();
  }

  @Node(next = "gather")
  @Subflow
  Build web() {
    return new Build();
  }

  @Node(next = "gather")
  @Subflow
  Build mobile() {
    return new Build();
  }

  @Node(next = "gather")
  @Subflow
  Build docs() {
    return new Build();
  }

  @Node(next = "approve")
  @Join
  String gather(@From("server") String server) {
    return server;
  }

  @Node
  @Pause(response = Boolean.class, expires = "7d")
  @Route(when = "true", to = "regions")
  @Route(when = Route.DEFAULT, to = Route.FAIL)
  String approve(String version) {
    return "Ship " + version + "?";
  }

  @Node(next = "roll")
  List<String> regions() {
    return List.of("eu", "us");
  }

  @Node(next = "announce")
  @Each(parallelism = 2)
  @Subflow
  Build roll() {
    return new Build();
  }

  @Node
  @AtMostOnce
  String announce(List<String> regions) {
    return "live in " + regions;
  }

  /** Goes round its loop once, and then takes its error edge. */
  @Workflow(start = "checkOut")
  static class Build {
    @Node(next = "compile")
    @Retry(on = IOException.class)
    @Timeout("1m")
    void checkOut() {}

    @Node(next = "test")
    @Loop(max = 3, otherwise = "giveUp")
    void compile() {}

    @Node
    @Route(when = "green", to = "scan")
    @Route(
        when = {"red", "flaky"},
        to = "repair")
    @Route(when = Route.DEFAULT, to = "giveUp")
    String test(NodeContext context) {
      return context.visit() == 1 ? "red" : "green";
    }

    @Node(next = "compile")
    @Delay("1ms")
    void repair() {}

    @Node(next = "sign")
    @OnError(on = IOException.class, to = "scanOffline")
    void scan() throws IOException {
      throw new IOException("the scanner is away");
    }

    @Node(next = "sign")
    void scanOffline() {}

    @Node(next = "pack")
    void sign() {}

    @Node(next = "upload")
    void pack() {}

    @Node
    String upload(@Input String version) {
      return version;
    }

    @Node(next = Route.FAIL)
    void giveUp() {}
  }
}
