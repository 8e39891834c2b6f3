package dev.sluice.console;

import static java.net.HttpURLConnection.HTTP_NOT_IMPLEMENTED;

import dev.sluice.Engine;
import dev.sluice.Runner;
import dev.sluice.console.Places.Place;
import dev.sluice.graph.Budget;
import dev.sluice.graph.Durations;
import dev.sluice.graph.Graph;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Workflows, as the pages show them. */
final class WorkflowViews {
  /** More than one workflow can have, so only children take a graph past it. */
  private static final int MAX_NODES_DRAWN = 2_500;

  private final Engine engine;
  private final Map<String, Drawing> drawings = new ConcurrentHashMap<>();

  WorkflowViews(Engine engine) {
    this.engine = engine;
  }

  List<Summary> all() {
    return engine.workflows().stream().map(runner -> Summary.of(runner.graph())).toList();
  }

  Detail one(Request request) {
    Runner<?, ?> runner = request.runner(engine);
    Graph graph = runner.graph();
    Budget budget = graph.budget();
    return new Detail(
        graph.name(),
        runner.takesInput(),
        graph.inputSchema(),
        Places.of(graph).values().stream().map(place -> Row.of(place, budget)).toList(),
        Durations.format(budget.waiting()),
        budget.longest().map(Durations::format));
  }

  Drawing drawing(Request request) {
    Graph graph = request.runner(engine).graph();
    int nodes = Places.of(graph).size();
    if (nodes > MAX_NODES_DRAWN) {
      throw new Refusal(
          HTTP_NOT_IMPLEMENTED,
          "This graph has "
              + nodes
              + " nodes, and the console draws up to "
              + MAX_NODES_DRAWN
              + ".");
    }
    return drawings.computeIfAbsent(graph.name(), name -> Layout.of(graph));
  }

  record Summary(String name, int nodes, long pauses) {
    static Summary of(Graph graph) {
      Collection<Place> places = Places.of(graph).values();
      return new Summary(
          graph.name(),
          places.size(),
          places.stream().filter(place -> place.node().pause().isPresent()).count());
    }
  }

  record Detail(
      String name,
      boolean takesInput,
      Optional<String> inputSchema,
      List<Row> nodes,
      String waiting,
      Optional<String> longest) {}

  /** A node in words, which is also how the graph is read without seeing it. */
  record Row(String path, List<String> rules, List<String> exits, String calls) {
    static Row of(Place place, Budget budget) {
      Long calls = budget.calls().get(place.path());
      boolean perItem = place.itemDepth() > 0 || place.node().each().isPresent();
      String most =
          calls == null
              ? ""
              : calls == Long.MAX_VALUE
                  ? "too many to count"
                  : calls + (perItem ? " per item" : "");
      return new Row(
          place.path(),
          Captions.rulesInFull(place.node()),
          place.node().edges().stream().map(Captions::exit).toList(),
          most);
    }
  }
}
