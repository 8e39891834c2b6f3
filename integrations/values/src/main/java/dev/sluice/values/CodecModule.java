package dev.sluice.values;

import static java.util.Objects.requireNonNull;

import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.KeyDeserializer;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleDeserializers;
import tools.jackson.databind.module.SimpleKeyDeserializers;
import tools.jackson.databind.module.SimpleModule;

/** Makes Jackson use the codecs inside the types that it stores, for values and for keys. */
final class CodecModule {
  private final Codecs codecs;

  private CodecModule(Codecs codecs) {
    this.codecs = codecs;
  }

  static SimpleModule of(Codecs codecs) {
    return new CodecModule(codecs).build();
  }

  private SimpleModule build() {
    SimpleModule module = new SimpleModule(CodecModule.class.getName());
    module.setDeserializers(new Values());
    module.setKeyDeserializers(new Keys());
    for (Class<?> type : codecs.types()) {
      if (type != Object.class) {
        module.addSerializer(type, writer(JsonGenerator::writeString));
        module.addKeySerializer(type, writer(JsonGenerator::writeName));
      }
    }
    return module;
  }

  private ValueSerializer<Object> writer(BiConsumer<JsonGenerator, String> write) {
    return new ValueSerializer<>() {
      @Override
      public void serialize(Object value, JsonGenerator out, SerializationContext context) {
        write.accept(out, requireNonNull(codecs.find(value.getClass())).encode(value));
      }
    };
  }

  private @Nullable TextForm formOf(JavaType type) {
    Class<?> raw = type.getRawClass();
    TypedCodec<?> codec = raw == Object.class ? null : codecs.find(raw);
    if (codec == null && (raw == Class.class || raw == JavaType.class)) {
      throw new Mismatch(
          "it holds a " + raw.getTypeName() + ", and stored data may not name a class");
    }
    return codec == null ? null : new CodecForm(raw, codec);
  }

  private @Nullable ValueDeserializer<?> reader(JavaType type) {
    Form form = formOf(type);
    if (form == null) {
      return null;
    }
    return new ValueDeserializer<Object>() {
      @Override
      public Object deserialize(JsonParser in, DeserializationContext context) {
        return form.read(in);
      }
    };
  }

  private final class Values extends SimpleDeserializers {
    private static final long serialVersionUID = 1L;

    @Override
    public @Nullable ValueDeserializer<?> findBeanDeserializer(
        JavaType type, DeserializationConfig config, BeanDescription.Supplier bean) {
      return reader(type);
    }

    @Override
    public @Nullable ValueDeserializer<?> findEnumDeserializer(
        JavaType type, DeserializationConfig config, BeanDescription.Supplier bean) {
      return reader(type);
    }
  }

  private final class Keys extends SimpleKeyDeserializers {
    private static final long serialVersionUID = 1L;

    @Override
    public @Nullable KeyDeserializer findKeyDeserializer(
        JavaType type, DeserializationConfig config, BeanDescription.Supplier bean) {
      TextForm form = formOf(type);
      if (form == null) {
        return null;
      }
      return new KeyDeserializer() {
        @Override
        public Object deserializeKey(String key, DeserializationContext context) {
          return form.parse(key);
        }
      };
    }
  }
}
