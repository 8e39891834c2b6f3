package dev.sluice.processor.bind;

import dev.sluice.processor.binding.RouterBinding;
import dev.sluice.processor.model.Link;
import dev.sluice.processor.model.RouterSpec;
import java.util.List;
import java.util.Map;
import javax.lang.model.type.TypeMirror;

/**
 * A router whose label type is known.
 *
 * @param spec with what the type tells of it
 * @param narrowed the types that the output can have on a route, where that is less than all of it
 */
record BoundRouter(RouterBinding binding, RouterSpec spec, Map<Link, List<TypeMirror>> narrowed) {

  /** Returns whether the output is a label and nothing more, so that it is never a result. */
  boolean givesOnlyALabel() {
    return binding.accessor().isEmpty() && binding.kind() != RouterBinding.Kind.SEALED;
  }
}
