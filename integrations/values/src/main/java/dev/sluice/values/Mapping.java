package dev.sluice.values;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonIdentityInfo;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonManagedReference;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sluice.spi.ValueType;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.annotation.JsonDeserialize;
import tools.jackson.databind.annotation.JsonSerialize;
import tools.jackson.databind.deser.BasicDeserializerFactory;
import tools.jackson.databind.deser.Deserializers;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedClass;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.type.TypeFactory;

/** What Jackson, as the user set it up, knows about a type. */
final class Mapping {
  // These say how to store something. Annotations that only name or describe it need no mapper.
  private static final List<Class<? extends Annotation>> ON_CLASS =
      List.of(JsonSerialize.class, JsonDeserialize.class, JsonIdentityInfo.class);
  private static final List<Class<? extends Annotation>> ON_MEMBER =
      List.of(
          JsonSerialize.class,
          JsonDeserialize.class,
          JsonTypeInfo.class,
          JsonValue.class,
          JsonUnwrapped.class,
          JsonAnyGetter.class,
          JsonManagedReference.class);

  private final List<Deserializers> modules = new ArrayList<>();
  private final JsonMapper mapper;

  Mapping(JsonMapper users, Codecs codecs) {
    // A builder shows what its modules add only once it has built a mapper.
    JsonMapper.Builder builder = users.rebuild();
    builder.build();
    if (builder.deserializerFactory() instanceof BasicDeserializerFactory factory) {
      factory.getFactoryConfig().deserializers().forEach(modules::add);
    }
    this.mapper = StrictMapper.from(users, codecs);
  }

  TypeFactory types() {
    return mapper.getTypeFactory();
  }

  JavaType resolve(ValueType type) {
    JavaType[] arguments = type.arguments().stream().map(this::resolve).toArray(JavaType[]::new);
    if (arguments.length == 0) {
      return types().constructType(type.raw());
    }
    return type.raw().isArray()
        ? types()
            .constructArrayType(
                resolve(new ValueType(type.raw().getComponentType(), type.arguments())))
        : types().constructParametricType(type.raw(), arguments);
  }

  /** Returns a permitted class with its type arguments, or null if they rule it out. */
  @Nullable JavaType subtype(JavaType sealed, Class<?> permitted) {
    try {
      return types().constructSpecializedType(sealed, permitted);
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  BeanDescription describe(JavaType type) {
    try {
      BeanDescription bean = context().introspectBeanDescriptionForCreation(type);
      // Jackson looks only when asked, and reports conflicting accessors then.
      bean.findProperties();
      return bean;
    } catch (JacksonException | IllegalArgumentException e) {
      throw MappedForm.failed(e);
    }
  }

  /** Returns whether one of the user's modules reads a class. */
  boolean hasModuleFor(Class<?> type) {
    return modules.stream()
        .anyMatch(module -> module.hasDeserializerFor(mapper.deserializationConfig(), type));
  }

  /** Returns whether a module, a mix-in or an annotation says how Jackson is to store a type. */
  boolean isCustom(JavaType type) {
    Class<?> raw = type.getRawClass();
    if (JsonNode.class.isAssignableFrom(raw) || hasModuleFor(raw)) {
      return true;
    }
    AnnotatedClass annotated = context().introspectClassAnnotations(type);
    if (hasAny(annotated, ON_CLASS)) {
      return true;
    }
    if (Types.isAbstract(raw)) {
      boolean mapped = !mapper.deserializationConfig().mapAbstractType(type).hasRawClass(raw);
      return !raw.isSealed() && (mapped || annotated.hasAnnotation(JsonTypeInfo.class));
    }
    List<Annotated> members = new ArrayList<>();
    annotated.fields().forEach(members::add);
    // A component that must not be written is left to Jackson, so a value that has one is refused.
    boolean hidesComponent =
        raw.isRecord() && members.stream().anyMatch(field -> field.hasAnnotation(JsonIgnore.class));
    annotated.memberMethods().forEach(members::add);
    return hidesComponent || members.stream().anyMatch(member -> hasAny(member, ON_MEMBER));
  }

  Form formOf(JavaType type) {
    try {
      context().findRootValueDeserializer(type);
    } catch (JacksonException e) {
      throw MappedForm.failed(e);
    }
    // Given a type, Jackson writes only the properties of that type, which an interface may lack.
    ObjectWriter writer = type.hasGenericTypes() ? mapper.writerFor(type) : mapper.writer();
    return new MappedForm(type.getRawClass(), writer, mapper.readerFor(type));
  }

  private static boolean hasAny(
      Annotated annotated, List<Class<? extends Annotation>> annotations) {
    return annotations.stream().anyMatch(annotated::hasAnnotation);
  }

  private DeserializationContext context() {
    return mapper._deserializationContext();
  }
}
