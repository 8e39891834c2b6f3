package dev.sluice.scheduler;

import dev.sluice.graph.Read;
import org.jspecify.annotations.Nullable;

/** A value that a node produced, or the input, kept because another node reads it. */
public final class Output implements Comparable<Output> {
  final Plan.Source source;
  final Position position;
  private final @Nullable Object value;

  public Output(Plan.Source source, Position position, @Nullable Object value) {
    this.source = source;
    this.position = position;
    this.value = value;
  }

  /** Returns an output that was read from a run in another process. */
  public static Output of(String source, @Nullable Object value) {
    return new Output(new Plan.Source(source, source, 0), Position.FIRST, value);
  }

  /** Returns the name of the node, or {@link Read#INPUT}. */
  public String source() {
    return source.name;
  }

  /** Returns the value, as the driver gave it. */
  public @Nullable Object value() {
    return value;
  }

  @Override
  public int compareTo(Output other) {
    return position.compareTo(other.position);
  }
}
