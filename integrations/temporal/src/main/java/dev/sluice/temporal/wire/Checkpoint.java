package dev.sluice.temporal.wire;

import com.google.protobuf.ByteString;
import dev.sluice.journal.Changes;
import io.temporal.common.converter.RawValue;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/**
 * The whole state of a run, for the execution that continues it. It is written as gzipped JSON in
 * which each value occurs once, however many nodes hold it.
 *
 * @param tickets the highest number given to a call or a pause
 */
public record Checkpoint(long tickets, Changes state) {
  private static final String ENCODING = "binary/plain";
  private static final JsonMapper WITH_REFERENCES =
      Wire.MAPPER
          .rebuild()
          .addModule(
              new SimpleModule()
                  .addSerializer(Value.class, new ToReference())
                  .addDeserializer(Object.class, new FromReference()))
          .build();

  /** Returns whether the second argument of an execution is a checkpoint. */
  public static boolean isIn(RawValue argument) {
    return argument.getPayload().getMetadataMap().containsValue(ByteString.copyFromUtf8(ENCODING));
  }

  /** Returns this as a payload; or nothing, and early, if it takes more than {@code maxBytes}. */
  public Optional<RawValue> write(int maxBytes) {
    Table table = new Table(new ArrayList<>(), new IdentityHashMap<>());
    String changes =
        WITH_REFERENCES.writer().withAttribute(Table.class, table).writeValueAsString(state);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JsonGenerator out = Wire.MAPPER.createGenerator(new GZIPOutputStream(bytes))) {
      out.writeStartObject()
          .writeNumberProperty("tickets", tickets)
          .writeStringProperty("changes", changes);
      out.writeArrayPropertyStart("values");
      for (int i = 0; i < table.values.size() && bytes.size() <= maxBytes; i++) {
        out.writePOJO(table.values.get(i));
      }
      out.writeEndArray().writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.size() > maxBytes
        ? Optional.empty()
        : Optional.of(Wire.payload(ENCODING, bytes.toByteArray()));
  }

  /** Returns the checkpoint that {@link #write} gave this payload for. */
  public static Checkpoint read(RawValue argument) {
    try (InputStream in = new GZIPInputStream(argument.getPayload().getData().newInput())) {
      Written written = Wire.MAPPER.readValue(in, Written.class);
      return new Checkpoint(
          written.tickets,
          WITH_REFERENCES
              .readerFor(Changes.class)
              .withAttribute(Written.class, written)
              .readValue(written.changes));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  record Written(long tickets, List<Value> values, String changes) {}

  private record Table(List<Value> values, IdentityHashMap<Value, Integer> references) {
    int referenceTo(Value value) {
      int reference = references.computeIfAbsent(value, unused -> values.size());
      if (reference == values.size()) {
        values.add(value);
      }
      return reference;
    }
  }

  private static final class ToReference extends ValueSerializer<Value> {
    @Override
    public void serialize(Value value, JsonGenerator out, SerializationContext context) {
      out.writeNumber(((Table) context.getAttribute(Table.class)).referenceTo(value));
    }
  }

  private static final class FromReference extends ValueDeserializer<Object> {
    @Override
    public Object deserialize(JsonParser in, DeserializationContext context) {
      return ((Written) context.getAttribute(Written.class)).values.get(in.getIntValue());
    }
  }
}
