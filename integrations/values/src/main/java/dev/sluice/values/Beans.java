package dev.sluice.values;

import static java.util.Objects.requireNonNull;

import dev.sluice.values.Layout.Property;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.introspect.AnnotatedMember;
import tools.jackson.databind.introspect.AnnotatedMethod;
import tools.jackson.databind.introspect.AnnotatedWithParams;
import tools.jackson.databind.introspect.BeanPropertyDefinition;
import tools.jackson.databind.introspect.PotentialCreator;

/** Lays out a bean from the properties that Jackson finds, keeping those that go both ways. */
final class Beans {
  private interface Setter {
    void set(Object owner, @Nullable Object value) throws ReflectiveOperationException;
  }

  private final JavaType type;
  private final List<Property> properties = new ArrayList<>();
  private final List<Setter> setters = new ArrayList<>();

  private Beans(JavaType type) {
    this.type = type;
  }

  static Layout layoutOf(BeanDescription bean) {
    return new Beans(bean.getType()).layOut(bean);
  }

  private Layout layOut(BeanDescription bean) {
    if (!Fields.of(type.getRawClass()).complete()) {
      throw new Mismatch(
          Types.name(type) + " has or inherits fields that its module hides; " + Types.USE_A_CODEC);
    }
    PotentialCreator withProperties = bean.getPotentialCreators().propertiesBased;
    AnnotatedWithParams creator =
        withProperties == null ? bean.findDefaultConstructor() : withProperties.creator();
    if (creator == null) {
      throw new Mismatch(
          "there is no way to construct "
              + Types.name(type)
              + "; make it a record, give it a constructor without parameters, or "
              + Types.USE_A_CODEC);
    }
    int arity = creator.getParameterCount();
    for (int i = 0; i < arity; i++) {
      BeanPropertyDefinition parameter = requireNonNull(withProperties).propertyDefs()[i];
      if (parameter == null || !add(parameter, creator.getParameterType(i))) {
        throw new Mismatch(
            "parameter "
                + (i + 1)
                + " of the constructor of "
                + Types.name(type)
                + " has no getter; add one, or "
                + Types.USE_A_CODEC);
      }
    }
    bean.findProperties().stream()
        .filter(property -> !property.hasConstructorParameter())
        .sorted(Comparator.comparing(BeanPropertyDefinition::getName))
        .forEach(this::addSettable);
    Layout.Maker construct = maker(creator);
    return new Layout(
        type.getRawClass(),
        properties,
        values -> {
          Object made = construct.make(Arrays.copyOf(values, arity));
          for (int i = arity; i < values.length; i++) {
            setters.get(i - arity).set(made, values[i]);
          }
          return made;
        });
  }

  private void addSettable(BeanPropertyDefinition property) {
    AnnotatedMethod setter = property.getSetter();
    if (setter != null && add(property, setter.getParameterType(0))) {
      Method method = Layout.opened(setter.getAnnotated(), type);
      setters.add(method::invoke);
    } else if (property.hasField() && add(property, property.getField().getType())) {
      Field field = Layout.opened(property.getField().getAnnotated(), type);
      setters.add(field::set);
    }
  }

  /**
   * Adds a property if it can be read as the type that sets it, which an Optional getter cannot.
   */
  private boolean add(BeanPropertyDefinition property, JavaType taken) {
    if (!property.couldSerialize()) {
      return false;
    }
    for (AnnotatedMember source : Arrays.asList(property.getGetter(), property.getField())) {
      if (source != null && taken.isTypeOrSuperTypeOf(source.getRawType())) {
        properties.add(new Property(property.getName(), source.getType(), getter(source)));
        return true;
      }
    }
    return false;
  }

  private Layout.Getter getter(AnnotatedMember source) {
    return source.getMember() instanceof Method method
        ? Layout.opened(method, type)::invoke
        : Layout.opened((Field) source.getMember(), type)::get;
  }

  private Layout.Maker maker(AnnotatedWithParams creator) {
    if (creator.getMember() instanceof Constructor<?> constructor) {
      return Layout.opened(constructor, type)::newInstance;
    }
    Method factory = Layout.opened((Method) creator.getMember(), type);
    return values -> factory.invoke(null, values);
  }
}
