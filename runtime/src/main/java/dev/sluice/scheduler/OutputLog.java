package dev.sluice.scheduler;

import java.util.Arrays;
import java.util.List;

/**
 * Every output of some nodes. Reading it copies nothing, so a loop over its history stays linear.
 */
final class OutputLog {
  private Output[] outputs = new Output[8];
  private int size;

  /** How many outputs are in order and may be visible through an earlier {@link #read}. */
  private int published;

  void add(Output output) {
    if (size == outputs.length) {
      outputs = Arrays.copyOf(outputs, size * 2);
    }
    outputs[size++] = output;
  }

  /** Returns the outputs so far, in order. Later additions do not show in the list. */
  List<Output> read() {
    Arrays.sort(outputs, published, size);
    if (published > 0
        && published < size
        && outputs[published].compareTo(outputs[published - 1]) < 0) {
      outputs = outputs.clone();
      Arrays.sort(outputs, 0, size);
    }
    published = size;
    return Arrays.asList(outputs).subList(0, size);
  }
}
