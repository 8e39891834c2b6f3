package dev.sluice.processor.bind;

import dev.sluice.processor.binding.Outline;
import dev.sluice.processor.binding.WorkflowBinding;
import dev.sluice.processor.model.WorkflowModel;
import java.util.Optional;

/**
 * A workflow after binding.
 *
 * @param model with outputs, reads and schemas filled in
 * @param binding empty where an error leaves a hole in it
 */
public record Bound(WorkflowModel model, Outline outline, Optional<WorkflowBinding> binding) {}
