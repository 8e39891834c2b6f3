package dev.sluice.jdbc.format;

import dev.sluice.jdbc.format.Kept.Gathered;
import dev.sluice.jdbc.format.Kept.Single;
import dev.sluice.jdbc.sql.Step;
import dev.sluice.journal.Changes;
import java.util.List;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;

/**
 * One step as its two columns. The state refers to each value by a number, made of the step that
 * wrote it and its line there, so a value is stored once however often it is passed on.
 */
public final class StepFormat {
  /** Far fewer than a step has lines for. */
  static final int MAX_ITEMS = 1_000_000;

  /** One step holds all items of a node, and both databases refuse a row of about a gigabyte. */
  static final int MAX_ITEM_CHARS = 250_000_000;

  private static final int LINE_BITS = 30;
  private static final ObjectWriter WRITER = Json.MAPPER.writerFor(State.class);
  private static final ObjectReader READER = Json.MAPPER.readerFor(State.class);

  private final StringBuilder values = new StringBuilder();

  private long nextReference;

  private StepFormat(int seq) {
    this.nextReference = reference(seq, 0);
  }

  /** Writes a step. The values that it is first to refer to count as stored from here on. */
  public static Step write(int seq, long at, Changes changes, Chronicle chronicle) {
    StepFormat format = new StepFormat(seq);
    String state =
        WRITER
            .withAttribute(StepFormat.class, format)
            .writeValueAsString(new State(changes, chronicle.drain()));
    return new Step(seq, at, state, format.values.toString());
  }

  static State read(String state) {
    return READER.readValue(state);
  }

  static int seqOf(long reference) {
    return (int) (reference >> LINE_BITS);
  }

  static long reference(int seq, int line) {
    return ((long) seq << LINE_BITS) + line;
  }

  private long referenceTo(Single value) {
    if (value.reference == 0) {
      value.reference = nextReference++;
      value.line.appendTo(values);
    }
    return value.reference;
  }

  record State(Changes changes, List<Chronicle.Event> events) {}

  /** Writes a value as its reference, and gathered results as an array of theirs. */
  static final class References extends ValueSerializer<Kept> {
    @Override
    public void serialize(Kept kept, JsonGenerator out, SerializationContext context) {
      if (kept instanceof Gathered gathered) {
        context.writeValue(out, gathered.parts);
      } else {
        out.writeNumber(
            ((StepFormat) context.getAttribute(StepFormat.class)).referenceTo((Single) kept));
      }
    }
  }
}
