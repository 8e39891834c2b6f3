package dev.sluice.json;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import dev.sluice.InvalidReplyException;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** Holds the schemas and the shapes against an independent JSON Schema validator. */
final class SchemaAgreementTest extends SurveyFixture {
  private static final int REPLIES = 2000;

  private static final SchemaRegistry VALIDATOR =
      SchemaRegistry.withDefaultDialect(
          SpecificationVersion.DRAFT_2020_12,
          registry ->
              registry.schemaRegistryConfig(
                  SchemaRegistryConfig.builder().formatAssertionsEnabled(true).build()));

  static Set<String> nodes() {
    return Corpus.GOOD.keySet();
  }

  @ParameterizedTest
  @MethodSource("nodes")
  void theSchemaIsValid(String node) {
    // The validator carries this document in its jar.
    Schema meta =
        VALIDATOR.getSchema(SchemaLocation.of(SpecificationVersion.DRAFT_2020_12.getDialectId()));

    assertThat(meta.validate(schemaOf(node))).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("nodes")
  void aReplyIsAcceptedExactlyWhenItsSchemaAllowsIt(String node) {
    Schema schema = VALIDATOR.getSchema(schemaOf(node));
    Random random = new Random(node.hashCode());
    int good = 0;
    for (int i = 0; i < REPLIES; i++) {
      JsonNode reply = Corpus.changed(node, random);
      boolean valid = schema.validate(reply).isEmpty();

      assertThat(accepts(node, reply)).as("%s", reply).isEqualTo(valid);
      good += valid ? 1 : 0;
    }
    assertThat(good).as("good replies").isBetween(20, REPLIES - 20);
  }

  private boolean accepts(String node, JsonNode reply) {
    try {
      return accepted(node, JsonReply.of(reply.toString())) != null;
    } catch (InvalidReplyException e) {
      return false;
    }
  }

  private JsonNode schemaOf(String node) {
    return Corpus.MAPPER.readTree(flow.graph().node(node).pause().orElseThrow().schema());
  }
}
