package dev.sluice.processor.analysis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/**
 * Takes the cycles of a workflow apart. A set of vertices that all reach each other is cut at one
 * loop bound that nothing in the set resets; what still has cycles is cut again. Where that ends
 * with no cycle, every run ends.
 */
public final class LoopNest {
  /** What {@link Region#cut} is for a region that no bound cuts. */
  public static final int UNCUT = -1;

  private final List<Region> regions = new ArrayList<>();

  /**
   * The whole workflow, a set of vertices that all reach each other, or one vertex on no cycle.
   *
   * @param vertices gates and bodies, as {@link Gates} numbers them
   * @param cut the loop node whose bound limits the rounds, or {@link #UNCUT}
   * @param parts what the region falls into once it is cut, earlier ones first
   */
  public record Region(BitSet vertices, boolean cyclic, int cut, List<Region> parts) {
    /** Returns whether a run could stay here for ever. */
    public boolean endless() {
      return cyclic && cut == UNCUT;
    }
  }

  /** Takes a workflow apart. */
  public LoopNest(Gates gates) {
    Digraph graph = gates.graph();
    List<Integer> loops = gates.loops();
    regions.add(new Region(graph.vertices(), false, UNCUT, new ArrayList<>()));
    for (int i = 0; i < regions.size(); i++) {
      Region region = regions.get(i);
      List<BitSet> parts = new ArrayList<>();
      BitSet rest = (BitSet) region.vertices().clone();
      if (region.cut() != UNCUT) {
        parts.add(Digraph.only(Gates.body(region.cut())));
        rest.clear(Gates.body(region.cut()));
      } else if (i > 0) {
        continue;
      }
      parts.addAll(graph.components(rest));
      for (BitSet part : parts) {
        boolean cyclic = graph.isCyclic(part);
        int cut = cyclic ? firstCut(gates, loops, part) : UNCUT;
        region.parts().add(new Region(part, cyclic, cut, new ArrayList<>()));
      }
      regions.addAll(region.parts());
    }
  }

  private static int firstCut(Gates gates, List<Integer> loops, BitSet part) {
    return loops.stream()
        .filter(loop -> part.get(Gates.body(loop)))
        .filter(loop -> gates.per(loop) < 0 || !repeatsWith(gates, gates.per(loop), part))
        .findFirst()
        .orElse(UNCUT);
  }

  private static boolean repeatsWith(Gates gates, int node, BitSet part) {
    return part.get(Gates.body(node))
        || gates.restarts().of(node).map(Gates::gate).anyMatch(part::get);
  }

  /** Returns every region before its parts, beginning with the whole workflow. */
  public List<Region> regions() {
    return Collections.unmodifiableList(regions);
  }
}
