package dev.sluice.driver;

import dev.sluice.scheduler.Output;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** What a {@code @History} parameter receives: an unmodifiable view of the scheduler's outputs. */
final class HistoryList extends AbstractList<@Nullable Object> implements RandomAccess {
  private final List<Output> outputs;
  private final Values values;

  private HistoryList(List<Output> outputs, Values values) {
    this.outputs = outputs;
    this.values = values;
  }

  static List<@Nullable Object> of(List<Output> outputs, List<String> spliced, Values values) {
    if (spliced.isEmpty()) {
      return new HistoryList(outputs, values);
    }
    List<@Nullable Object> flat = new ArrayList<>(outputs.size());
    for (Output output : outputs) {
      Object value = values.open(output.value());
      if (!spliced.contains(output.source())) {
        flat.add(value);
      } else if (value != null) {
        flat.addAll((List<?>) value);
      }
    }
    return Collections.unmodifiableList(flat);
  }

  @Override
  public @Nullable Object get(int index) {
    return values.open(outputs.get(index).value());
  }

  @Override
  public int size() {
    return outputs.size();
  }
}
