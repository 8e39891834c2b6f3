package dev.sluice.processor.read;

import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.WorkflowModel;
import dev.sluice.processor.source.FlowSource;
import java.util.Optional;

/**
 * A workflow as it was read.
 *
 * @param model its nodes are in the order of their names, and have no outputs or reads yet
 * @param result the result type, where one is stated
 * @param types the types that the model names; one that is absent has been reported
 */
public record Reading(
    WorkflowModel model,
    Optional<Located<String>> result,
    NamedTypes types,
    Methods methods,
    Optional<FlowSource> file) {}
