package dev.sluice.processor.bind;

import dev.sluice.graph.Graph;
import dev.sluice.processor.binding.WorkflowBinding;
import dev.sluice.processor.model.Place;
import dev.sluice.processor.source.Findings;
import java.util.Optional;
import javax.lang.model.element.TypeElement;

/** Tells the binder about the workflows that subflows run. */
public interface Children {

  /**
   * Returns a child, unless it is unsound; then either it or this place has been given an error.
   */
  Optional<Child> get(TypeElement type, Place place, Findings findings);

  /** A sound workflow. */
  record Child(Graph graph, WorkflowBinding binding) {}
}
