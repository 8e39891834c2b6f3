package dev.sluice.langchain4j;

import dev.langchain4j.agent.tool.ToolSpecification;
import dev.sluice.InvalidInputException;
import dev.sluice.Runner;
import dev.sluice.json.JsonReply;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A workflow's input as a tool's arguments, which are always an object with fixed fields. */
final class ToolInput<I> {
  private static final String FIELD = "input";
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(JsonNodeFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .build();

  private final Runner<I, ?> flow;
  private final ObjectNode schema;
  private final boolean wrapped;

  ToolInput(Runner<I, ?> flow) {
    this.flow = flow;
    ObjectNode own = flow.takesInput() ? inputSchema(flow) : emptyRecord();
    wrapped = !own.has("properties");
    schema = wrapped ? wrap(own) : own;
  }

  ToolSpecification specification(String name, String description) {
    ObjectNode tool = JSON.createObjectNode().put("name", name).put("description", description);
    return ToolSpecification.fromJson(tool.set("parameters", schema).toString());
  }

  /** Returns the input, or throws {@link InvalidInputException} naming a field of the arguments. */
  @SuppressWarnings("NullAway") // A workflow that takes no input starts with null.
  I read(@Nullable String arguments) {
    String text = arguments == null || arguments.isBlank() ? "{}" : arguments;
    if (!flow.takesInput()) {
      if (!parse(text).equals(JSON.createObjectNode())) {
        throw new InvalidInputException("", "this tool takes no arguments", null);
      }
      return null;
    }
    return wrapped ? unwrap(parse(text)) : flow.readInput(JsonReply.of(text));
  }

  private I unwrap(JsonNode arguments) {
    if (!arguments.has(FIELD) || arguments.size() != 1) {
      throw new InvalidInputException(
          "", "expected an object whose one field is '" + FIELD + "'", null);
    }
    try {
      return flow.readInput(JsonReply.of(arguments.get(FIELD).toString()));
    } catch (InvalidInputException e) {
      String dot = e.field().isEmpty() || e.field().startsWith("[") ? "" : ".";
      throw new InvalidInputException(FIELD + dot + e.field(), e.reason(), e);
    }
  }

  private static JsonNode parse(String arguments) {
    try {
      return JSON.readTree(arguments);
    } catch (JacksonException e) {
      throw new InvalidInputException("", "not valid JSON: " + e.getOriginalMessage(), e);
    }
  }

  private static ObjectNode inputSchema(Runner<?, ?> flow) {
    Optional<String> text = flow.graph().inputSchema();
    if (text.isEmpty()) {
      throw new IllegalArgumentException(
          flow.graph().name()
              + " cannot be a tool, since its input has no JSON Schema. Let it take a record of strings, numbers, enums, dates, lists or other records.");
    }
    return ((ObjectNode) JSON.readTree(text.get())).without("$schema");
  }

  private static ObjectNode emptyRecord() {
    ObjectNode object = JSON.createObjectNode().put("type", "object");
    object.putObject("properties");
    return object;
  }

  private static ObjectNode wrap(ObjectNode own) {
    ObjectNode outer = emptyRecord();
    // References are relative to the root, which is about to be another schema.
    for (JsonNode reference : own.findParents("$ref")) {
      if (reference.path("$ref").asString("").equals("#")) {
        ((ObjectNode) reference).put("$ref", "#/properties/" + FIELD);
      }
    }
    if (own.has("$defs")) {
      outer.set("$defs", own.remove("$defs"));
    }
    outer.withObjectProperty("properties").set(FIELD, own);
    outer.putArray("required").add(FIELD);
    return outer.put("additionalProperties", false);
  }
}
