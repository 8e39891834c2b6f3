package dev.sluice.values;

/** A form whose values are each one piece of text, and so can be the keys of a map. */
interface TextForm extends Form {
  String print(Object value);

  Object parse(String text);
}
