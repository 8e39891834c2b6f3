package dev.sluice.processor.read;

import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.Place;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What one annotation or statement says, as text.
 *
 * @param values by the name of the annotation's element; only those that are stated
 */
public record Options(Place place, Map<String, List<Located<String>>> values) {

  /** Returns the values of an option; none if it is not stated. */
  public List<Located<String>> all(String key) {
    return values.getOrDefault(key, List.of());
  }

  Optional<Located<String>> one(String key) {
    return all(key).stream().findFirst();
  }
}
