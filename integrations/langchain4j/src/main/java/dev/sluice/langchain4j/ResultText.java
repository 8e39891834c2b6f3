package dev.sluice.langchain4j;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.ValueSerializerModifier;
import tools.jackson.databind.ser.bean.BeanSerializerBase;
import tools.jackson.databind.util.NameTransformer;

/** Writes a workflow's result for a model to read. */
final class ResultText {
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .addModule(new SimpleModule().setSerializerModifier(new NameVariants()))
          .build();

  private ResultText() {}

  static String of(@Nullable Object result) {
    if (result instanceof String text) {
      return text;
    }
    return result == null ? "" : JSON.writeValueAsString(result);
  }

  /** Without their names, Paid(order) and Rejected(order) would read the same. */
  private static final class NameVariants extends ValueSerializerModifier {
    private static final long serialVersionUID = 1L;

    @Override
    public ValueSerializer<?> modifySerializer(
        SerializationConfig config, BeanDescription.Supplier bean, ValueSerializer<?> serializer) {
      Class<?> type = bean.getBeanClass();
      boolean variant =
          type.isRecord() && Stream.of(type.getInterfaces()).anyMatch(Class::isSealed);
      if (variant && serializer instanceof BeanSerializerBase fields) {
        return new Named(fields);
      }
      return serializer;
    }
  }

  private static final class Named extends ValueSerializer<Object> {
    private final ValueSerializer<Object> fields;

    Named(ValueSerializer<Object> fields) {
      this.fields = fields;
    }

    @Override
    public void resolve(SerializationContext context) {
      fields.resolve(context);
    }

    @Override
    public void serialize(Object value, JsonGenerator out, SerializationContext context) {
      out.writeStartObject(value).writeStringProperty("type", value.getClass().getSimpleName());
      fields.unwrappingSerializer(NameTransformer.NOP).serialize(value, out, context);
      out.writeEndObject();
    }
  }
}
