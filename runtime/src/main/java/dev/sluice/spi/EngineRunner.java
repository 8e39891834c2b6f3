package dev.sluice.spi;

import static java.util.Objects.requireNonNull;

import dev.sluice.EncodedReply;
import dev.sluice.Run;
import org.jspecify.annotations.Nullable;

/**
 * The parent of each engine's runner. It checks the arguments, and boils the methods of {@link
 * dev.sluice.Runner} down to the few operations that an engine has.
 */
public abstract class EngineRunner<I, R> implements HostedRunner<I, R> {
  /** The longest run id, which every engine can store and index. */
  public static final int MAX_ID_LENGTH = 200;

  /** For an engine's runner. */
  protected EngineRunner() {}

  /** Starts a run, or finds the one with this id; a null id asks for a new one. */
  protected abstract Run<R> begin(@Nullable String id, I input, boolean waits);

  /** Answers a pause, which must be one of {@code node} unless that is null. */
  protected abstract Run<R> answer(
      @Nullable String node, String pauseId, Object reply, boolean waits);

  /** Goes on with a failed run. */
  protected abstract Run<R> goOn(String id, boolean mayRepeat);

  /** Returns the generated code of the workflow. */
  protected abstract Wiring wiring();

  @Override
  public final boolean takesInput() {
    return wiring().inputType().raw() != Void.class;
  }

  @Override
  @SuppressWarnings("unchecked") // The processor wrote the shape from the type of the input.
  public final I readInput(EncodedReply input) {
    Shape shape = wiring().input();
    if (shape == null) {
      throw new IllegalStateException(
          "the input of "
              + graph().name()
              + " is a "
              + wiring().inputType()
              + ", which has no schema");
    }
    return (I) shape.readInput(requireNonNull(input, "input"));
  }

  @Override
  public final Run<R> run(I input) {
    return begin(null, input, true);
  }

  @Override
  public final Run<R> run(String id, I input) {
    return begin(checked(id), input, true);
  }

  @Override
  public final Run<R> start(I input) {
    return begin(null, input, false);
  }

  @Override
  public final Run<R> start(String id, I input) {
    return begin(checked(id), input, false);
  }

  /** Returns whether a run could have this id. */
  protected static boolean isId(String id) {
    try {
      checked(id);
      return true;
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  private static String checked(String id) {
    if (requireNonNull(id, "id").isBlank() || id.length() > MAX_ID_LENGTH) {
      throw new IllegalArgumentException(
          "a run id must have 1 to "
              + MAX_ID_LENGTH
              + " characters and not be blank, but this one has "
              + id.length());
    }
    for (int at = 0; at < id.length(); at += Character.charCount(id.codePointAt(at))) {
      int type = Character.getType(id.codePointAt(at));
      if (type == Character.CONTROL || type == Character.SURROGATE) {
        throw new IllegalArgumentException(
            "a run id must be printable text, but this one has U+%04X at index %d"
                .formatted(id.codePointAt(at), at));
      }
    }
    return id;
  }

  @Override
  public final Run<R> reply(String pauseId, Object reply) {
    return answer(null, requireNonNull(pauseId, "pauseId"), reply, true);
  }

  @Override
  public final Run<R> startReply(String pauseId, Object reply) {
    return answer(null, requireNonNull(pauseId, "pauseId"), reply, false);
  }

  @Override
  public final Run<R> replyTo(String node, String pauseId, Object reply) {
    return answer(node, requireNonNull(pauseId, "pauseId"), reply, true);
  }

  @Override
  public final Run<R> resume(String id) {
    return goOn(requireNonNull(id, "id"), false);
  }

  @Override
  public final Run<R> resumeRepeating(String id) {
    return goOn(requireNonNull(id, "id"), true);
  }

  /** Returns the exception for an id that is known with another input. */
  protected final IllegalArgumentException otherInput(String id) {
    return new IllegalArgumentException(
        graph().name() + " already has a run with the id '" + id + "', and it has another input");
  }
}
