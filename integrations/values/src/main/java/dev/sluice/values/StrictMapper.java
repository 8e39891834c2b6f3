package dev.sluice.values;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.AnnotationIntrospector;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DatabindContext;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.cfg.DateTimeFeature;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.NopAnnotationIntrospector;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.jsontype.PolymorphicTypeValidator;
import tools.jackson.databind.module.SimpleDeserializers;
import tools.jackson.databind.module.SimpleModule;

/**
 * Copies the user's mapper, so that it leaves nothing out, loads no class by name and uses codecs.
 */
final class StrictMapper {
  private StrictMapper() {}

  static JsonMapper from(JsonMapper users, Codecs codecs) {
    SimpleModule module = new SimpleModule(StrictMapper.class.getName());
    module.setDeserializers(new CodecReaders(codecs));
    for (Class<?> type : codecs.types()) {
      if (type != Object.class) {
        module.addSerializer(type, new CodecWriter(codecs));
      }
    }
    JsonMapper.Builder builder = users.rebuild();
    return builder
        .addModule(module)
        .annotationIntrospector(
            AnnotationIntrospector.pair(new IncludeEverything(), builder.annotationIntrospector()))
        .polymorphicTypeValidator(new NoClassNames())
        .enable(MapperFeature.ALLOW_FINAL_FIELDS_AS_MUTATORS)
        // MappedForm finds unknown fields itself, and can tell them from those that a getter
        // computes.
        .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
        .disable(DateTimeFeature.ADJUST_DATES_TO_CONTEXT_TIME_ZONE)
        .enable(DateTimeFeature.WRITE_DATES_WITH_ZONE_ID)
        .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
        .build();
  }

  /** A field that was left out for being null could not be told from one that was added later. */
  private static final class IncludeEverything extends NopAnnotationIntrospector {
    private static final long serialVersionUID = 1L;

    @Override
    public JsonInclude.Value findPropertyInclusion(MapperConfig<?> config, Annotated annotated) {
      return JsonInclude.Value.construct(JsonInclude.Include.ALWAYS, JsonInclude.Include.ALWAYS);
    }
  }

  private static final class NoClassNames extends PolymorphicTypeValidator.Base {
    private static final long serialVersionUID = 1L;

    @Override
    public Validity validateBaseType(DatabindContext context, JavaType baseType) {
      return Validity.DENIED;
    }
  }

  private static final class CodecWriter extends ValueSerializer<Object> {
    private final Codecs codecs;

    CodecWriter(Codecs codecs) {
      this.codecs = codecs;
    }

    @Override
    public void serialize(Object value, JsonGenerator out, SerializationContext context) {
      out.writeString(requireNonNull(codecs.find(value.getClass())).encode(value));
    }
  }

  private static final class CodecReaders extends SimpleDeserializers {
    private static final long serialVersionUID = 1L;
    private final transient Codecs codecs;

    CodecReaders(Codecs codecs) {
      this.codecs = codecs;
    }

    @Override
    public @Nullable ValueDeserializer<?> findBeanDeserializer(
        JavaType type, DeserializationConfig config, BeanDescription.Supplier bean) {
      return findEnumDeserializer(type, config, bean);
    }

    @Override
    public @Nullable ValueDeserializer<?> findEnumDeserializer(
        JavaType type, DeserializationConfig config, BeanDescription.Supplier bean) {
      Class<?> raw = type.getRawClass();
      TypedCodec<?> codec = raw == Object.class ? null : codecs.find(raw);
      if (codec == null) {
        if (raw == Class.class || raw == JavaType.class) {
          throw new Mismatch(
              "it holds a " + raw.getTypeName() + ", and stored data may not name a class");
        }
        return null;
      }
      Form form = new CodecForm(raw, codec);
      return new ValueDeserializer<Object>() {
        @Override
        public Object deserialize(JsonParser in, DeserializationContext context) {
          return form.read(in);
        }
      };
    }
  }
}
