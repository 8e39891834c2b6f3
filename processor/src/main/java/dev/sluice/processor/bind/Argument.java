package dev.sluice.processor.bind;

import dev.sluice.graph.Read;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.Place;
import java.util.List;
import javax.lang.model.type.TypeMirror;

/**
 * A parameter that reads the input or the outputs of named nodes.
 *
 * @param declared the parameter's type
 * @param value the type of one output: what the {@code Optional} or the history holds
 */
record Argument(
    Place place,
    Read.Kind kind,
    List<Located<String>> sources,
    TypeMirror declared,
    TypeMirror value) {

  boolean readsInput() {
    return Located.values(sources).contains(Read.INPUT);
  }
}
