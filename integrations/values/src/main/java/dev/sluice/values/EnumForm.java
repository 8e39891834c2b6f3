package dev.sluice.values;

import java.util.HashMap;
import java.util.Map;

/** The form of an enum: the name of the constant. */
final class EnumForm implements TextForm {
  private final Class<?> type;
  private final Map<String, Object> constants = new HashMap<>();

  EnumForm(Class<?> type) {
    this.type = type;
    for (Object constant : type.getEnumConstants()) {
      constants.put(print(constant), constant);
    }
  }

  @Override
  public Class<?> type() {
    return type;
  }

  @Override
  public String print(Object value) {
    if (!type.isInstance(value)) {
      throw Types.wrongClass(type, value);
    }
    return ((Enum<?>) value).name();
  }

  @Override
  public Object parse(String text) {
    Object constant = constants.get(text);
    if (constant == null) {
      throw new Mismatch(type.getTypeName() + " has no constant " + Mismatch.quote(text));
    }
    return constant;
  }
}
