package dev.sluice;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A question that waits for its reply. It is immutable. */
public interface OpenPause {
  /** Returns the id to answer with. It is unguessable and belongs to one visit. */
  String id();

  /** Returns the name of the workflow whose runner takes the reply. */
  String workflow();

  /** Returns the id of the run. */
  String runId();

  /** Returns the node that asks; inside a child, its path, such as {@code section/review}. */
  String node();

  /** Returns the index of the item in each enclosing {@link Each}, outermost first. */
  List<Integer> item();

  /** Returns the object that the node returned. */
  @Nullable Object question();

  /** Returns the JSON Schema (2020-12) of the reply, as JSON text. */
  String schema();

  /** Returns when the pause expires, if it does. */
  Optional<Instant> expiresAt();
}
