package dev.sluice.processor.read;

import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.Place;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.type.TypeMirror;

/** The Java types behind the names in a model, which holds only text. */
public final class NamedTypes {
  private final Map<Located<String>, TypeMirror> types = new HashMap<>();

  NamedTypes() {}

  /** Returns the type behind a name, unless it could not be resolved. */
  public Optional<TypeMirror> get(Located<String> name) {
    return Optional.ofNullable(types.get(name));
  }

  /** Remembers a type, and returns its qualified name. */
  Located<String> name(TypeMirror type, Place place) {
    Located<String> name = new Located<>(type.toString(), place);
    types.put(name, type);
    return name;
  }
}
