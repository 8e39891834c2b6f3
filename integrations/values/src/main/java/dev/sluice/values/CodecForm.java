package dev.sluice.values;

/** The form of a type that has a codec: its text as a string, decoded once to check it. */
record CodecForm(Class<?> type, TypedCodec<?> codec) implements TextForm {
  @Override
  public String print(Object value) {
    if (!type.isInstance(value)) {
      throw Types.wrongClass(type, value);
    }
    String text = codec.encode(value);
    Object copy = parse(text);
    // The codec's author decides what matters, so equals is enough, but not across subclasses.
    boolean sameKind = copy.getClass() == value.getClass() || Types.isAbstract(codec.type());
    if (sameKind
        && (value.equals(copy)
            || (Fields.areIncomparable(value.getClass()) && codec.encode(copy).equals(text)))) {
      return text;
    }
    Likeness.require(
        value, copy, "the codec for " + codec.type().getTypeName() + " does not keep it");
    return text;
  }

  @Override
  public Object parse(String text) {
    Object value = codec.decode(text);
    if (!type.isInstance(value)) {
      throw Types.wrongClass(type, value);
    }
    return value;
  }
}
