package dev.sluice.values;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.LinkedHashSet;
import java.util.Set;
import tools.jackson.databind.AnnotationIntrospector;
import tools.jackson.databind.DatabindContext;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.DateTimeFeature;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.NopAnnotationIntrospector;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.jsontype.PolymorphicTypeValidator;
import tools.jackson.databind.module.SimpleModule;

/**
 * Copies the user's mapper, so that it leaves nothing out, loads no class by name and uses codecs.
 */
final class StrictMapper {
  private StrictMapper() {}

  static JsonMapper from(JsonMapper users, Codecs codecs) {
    SimpleModule module = CodecModule.of(codecs);
    // Jackson's own choice, HashSet, would lose the order.
    module.addAbstractTypeMapping(Set.class, LinkedHashSet.class);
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
}
