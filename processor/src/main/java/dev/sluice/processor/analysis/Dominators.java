package dev.sluice.processor.analysis;

import java.util.Arrays;
import java.util.BitSet;

/** Says which vertices lie on every path from a root to another vertex. */
final class Dominators {
  private static final int UNREACHED = -1;

  private final int root;
  private final int[] parent;
  private final int[] rank;

  /** Finds them by the iteration of Cooper, Harvey and Kennedy. */
  Dominators(Digraph graph, int root) {
    this.root = root;
    parent = new int[graph.size()];
    rank = new int[graph.size()];
    int[] order = graph.reversePostorder(Digraph.only(root), graph.vertices());
    for (int i = 0; i < order.length; i++) {
      rank[order[i]] = i;
    }
    Arrays.fill(parent, UNREACHED);
    parent[root] = root;
    Digraph backwards = graph.reversed();
    boolean changed = true;
    while (changed) {
      changed = false;
      for (int i = 1; i < order.length; i++) {
        int common = UNREACHED;
        for (int before : backwards.successors(order[i])) {
          if (parent[before] != UNREACHED) {
            common = common == UNREACHED ? before : meet(common, before);
          }
        }
        changed |= parent[order[i]] != common;
        parent[order[i]] = common;
      }
    }
  }

  private int meet(int a, int b) {
    while (a != b) {
      if (rank[a] > rank[b]) {
        a = parent[a];
      } else {
        b = parent[b];
      }
    }
    return a;
  }

  /** Returns the last vertex that every path to this one passes. */
  int nearest(int vertex) {
    return parent[vertex];
  }

  /** Returns every other vertex that each path to this one passes. */
  BitSet strict(int vertex) {
    BitSet all = new BitSet();
    for (int at = vertex; at != root; at = parent[at]) {
      all.set(parent[at]);
    }
    return all;
  }

  /** Returns whether an edge leads on, as opposed to closing a cycle. */
  boolean isForward(int from, int to) {
    return rank[from] < rank[to];
  }
}
