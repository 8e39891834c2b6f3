package dev.sluice.processor.read;

import dev.sluice.processor.model.Link;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.NodeModel;
import java.util.List;
import java.util.Optional;

/** What either syntax says about a workflow. The nodes are in the order of their names. */
record Stated(Link start, List<NodeModel> nodes, Optional<Located<String>> result) {}
