package dev.sluice.processor.analysis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A directed graph over the numbers from 0. Nothing here recurses, so depth costs no stack. */
public final class Digraph {
  private final int[][] successors;

  private final int[][] predecessors;

  private Digraph(int[][] successors, int[][] predecessors) {
    this.successors = successors;
    this.predecessors = predecessors;
  }

  /** Returns the graph in which each vertex has the given successors. */
  public static Digraph of(int size, Function<Integer, IntStream> successors) {
    int[][] table = new int[size][];
    Arrays.setAll(table, vertex -> successors.apply(vertex).distinct().toArray());
    return new Digraph(table, invert(table));
  }

  /** Returns a set of one vertex. */
  public static BitSet only(int vertex) {
    BitSet set = new BitSet();
    set.set(vertex);
    return set;
  }

  static BitSet[] emptySets(int count) {
    BitSet[] sets = new BitSet[count];
    Arrays.setAll(sets, unused -> new BitSet());
    return sets;
  }

  int size() {
    return successors.length;
  }

  int[] successors(int vertex) {
    return successors[vertex];
  }

  /** Returns the successors of a vertex. */
  public IntStream next(int vertex) {
    return Arrays.stream(successors[vertex]);
  }

  /** Returns a new set of every vertex. */
  public BitSet vertices() {
    BitSet all = new BitSet();
    all.set(0, size());
    return all;
  }

  Digraph reversed() {
    return new Digraph(predecessors, successors);
  }

  private static int[][] invert(int[][] successors) {
    int[] degree = new int[successors.length];
    for (int[] targets : successors) {
      for (int target : targets) {
        degree[target]++;
      }
    }
    int[][] table = new int[successors.length][];
    Arrays.setAll(table, vertex -> new int[degree[vertex]]);
    for (int vertex = successors.length - 1; vertex >= 0; vertex--) {
      for (int target : successors[vertex]) {
        table[target][--degree[target]] = vertex;
      }
    }
    return table;
  }

  /** Returns what can be reached in one step or more, entering only allowed vertices. */
  public BitSet after(BitSet sources, IntPredicate allowed) {
    BitSet seen = new BitSet();
    Deque<Integer> pending = new ArrayDeque<>();
    sources.stream().forEach(pending::add);
    while (!pending.isEmpty()) {
      for (int next : successors[pending.remove()]) {
        if (!seen.get(next) && allowed.test(next)) {
          seen.set(next);
          pending.add(next);
        }
      }
    }
    return seen;
  }

  /** Returns a shortest path of one step or more, with both its ends; empty if there is none. */
  public List<Integer> path(int from, int to, IntPredicate allowed) {
    int[] previous = new int[size()];
    Arrays.fill(previous, -1);
    Deque<Integer> pending = new ArrayDeque<>(List.of(from));
    while (!pending.isEmpty() && previous[to] < 0) {
      int vertex = pending.remove();
      for (int next : successors[vertex]) {
        if (previous[next] < 0 && allowed.test(next)) {
          previous[next] = vertex;
          pending.add(next);
        }
      }
    }
    if (previous[to] < 0) {
      return List.of();
    }
    Deque<Integer> path = new ArrayDeque<>(List.of(to));
    do {
      path.addFirst(previous[path.getFirst()]);
    } while (path.getFirst() != from);
    return List.copyOf(path);
  }

  /** Returns the shortest cycle within a component that has one, its first vertex also last. */
  public List<Integer> shortestCycle(BitSet component) {
    return component.stream()
        .mapToObj(vertex -> path(vertex, vertex, component::get))
        .min(Comparator.comparingInt(List::size))
        .orElseThrow();
  }

  /** Returns what the roots reach, so ordered that only edges which close a cycle go backwards. */
  int[] reversePostorder(BitSet roots, BitSet within) {
    int[] order = new int[size()];
    int first = size();
    int[] stack = new int[size()];
    int[] tried = new int[size()];
    BitSet unseen = (BitSet) within.clone();
    for (int root = roots.nextSetBit(0); root >= 0; root = roots.nextSetBit(root + 1)) {
      int top = unseen.get(root) ? 0 : -1;
      stack[0] = root;
      unseen.clear(root);
      while (top >= 0) {
        int vertex = stack[top];
        int[] targets = successors[vertex];
        if (tried[vertex] == targets.length) {
          order[--first] = vertex;
          top--;
          continue;
        }
        // The last successor first, so that the order lists siblings as they were written.
        int next = targets[targets.length - ++tried[vertex]];
        if (unseen.get(next)) {
          unseen.clear(next);
          stack[++top] = next;
        }
      }
    }
    return Arrays.copyOfRange(order, first, size());
  }

  /** Returns the strongly connected components of a part of the graph, earlier ones first. */
  public List<BitSet> components(BitSet within) {
    Digraph backwards = reversed();
    BitSet unassigned = (BitSet) within.clone();
    List<BitSet> components = new ArrayList<>();
    for (int vertex : reversePostorder(within, within)) {
      if (unassigned.get(vertex)) {
        BitSet component = backwards.after(only(vertex), unassigned::get);
        component.set(vertex);
        unassigned.andNot(component);
        components.add(component);
      }
    }
    return components;
  }

  /** Returns those components of a part of the graph that hold a cycle. */
  public List<BitSet> cycles(BitSet within) {
    return components(within).stream().filter(this::isCyclic).toList();
  }

  boolean isCyclic(BitSet component) {
    for (int next : successors[component.nextSetBit(0)]) {
      if (component.get(next)) {
        return true;
      }
    }
    return false;
  }
}
