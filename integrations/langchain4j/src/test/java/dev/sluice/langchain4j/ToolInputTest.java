package dev.sluice.langchain4j;

import static dev.sluice.langchain4j.WorkflowToolTest.call;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.sluice.Node;
import dev.sluice.Runner;
import dev.sluice.Workflow;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ToolInputTest {
  record Price(BigDecimal amount) {}

  sealed interface Term {}

  record Sum(List<Term> terms) implements Term {}

  record Range(Price low, Price high) implements Term {}

  record Tree(Price own, Optional<Price> offer, Map<String, Tree> children) {}

  @Workflow(start = "echo")
  static class Terms {
    @Node
    Term echo(Term term) {
      return term;
    }
  }

  @Workflow(start = "count")
  static class Trees {
    @Node
    int count(Tree tree) {
      return tree.children().size();
    }
  }

  @Workflow(start = "ping")
  static class Ping {
    @Node
    void ping() {}
  }

  @Workflow(start = "take")
  static class Shapeless {
    @Node
    void take(Thread thread) {}
  }

  private static final JsonMapper JSON = new JsonMapper();
  private static final WorkflowTool<?, ?> TERMS = tool(TermsFlow.create(new Terms()));
  private static final WorkflowTool<?, ?> TREES = tool(TreesFlow.create(new Trees()));
  private static final WorkflowTool<?, ?> PING = tool(PingFlow.create(new Ping()));

  private static WorkflowTool<?, ?> tool(Runner<?, ?> flow) {
    return WorkflowTool.of(flow, "t", "A \"tool\".");
  }

  /** Judges by the schema as the server receives it, after the client has rewritten it. */
  private static boolean offeredSchemaAllows(WorkflowTool<?, ?> tool, String arguments) {
    try (ModelServer server = new ModelServer()) {
      server
          .model()
          .build()
          .chat(
              ChatRequest.builder()
                  .messages(UserMessage.from("hi"))
                  .toolSpecifications(tool.specification())
                  .build());
      JsonNode schema =
          JSON.readTree(server.bodies.get(0)).requiredAt("/tools/0/function/parameters");
      return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
          .getSchema(schema)
          .validate(JSON.readTree(call(arguments).arguments()))
          .isEmpty();
    }
  }

  @Test
  void aRecursiveRecordsComponentsAreTheParameters() {
    String tree = "{`own`:{`amount`:1},`children`:{`a`:{`own`:{`amount`:2},`children`:{}}}}";

    assertThat(offeredSchemaAllows(TREES, tree)).isTrue();
    assertThat(offeredSchemaAllows(TREES, tree.replace("2", "true"))).isFalse();
    assertThat(TREES.execute(call(tree)).text()).isEqualTo("1");
  }

  @Test
  void anyOtherInputIsOneParameterThatKeepsItsReferencesAndDigits() {
    String sum =
        "{`type`:`Sum`,`terms`:[{`type`:`Range`,`low`:{`amount`:1.50},`high`:{`amount`:9007199254740993.1}}]}";
    String good = "{`input`:" + sum + "}";
    String bad = good.replace("1.50", "true");

    assertThat(offeredSchemaAllows(TERMS, good)).isTrue();
    assertThat(offeredSchemaAllows(TERMS, bad)).isFalse();
    assertThat(TERMS.execute(call(good)).text()).isEqualTo(sum.replace('`', '"'));
    assertThat(TERMS.execute(call(bad)).text()).contains("'input.terms[0].low.amount'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{} | one field",
        "[1] | one field",
        "{`input`:1,`more`:2} | one field",
        "{`input`:1,`input`:2} | not valid JSON",
        "{`input`:1} and so | not valid JSON",
        "{`input`:null} | at 'input'"
      })
  void theOneParameterIsReadAsStrictlyAsARecord(String arguments, String reason) {
    assertThat(TERMS.execute(call(arguments)).text())
        .startsWith("Nothing was done")
        .contains(reason);
  }

  @Test
  void aWorkflowWithNoInputOrResultTakesNoArgumentsAndSaysDone() {
    assertThat(offeredSchemaAllows(PING, "{}")).isTrue();
    assertThat(PING.execute(call("")).text()).isEqualTo("Done.");
    assertThat(PING.execute(call("{`dryRun`:true}")).text()).contains("takes no arguments");
  }

  @Test
  void anInputWithNoSchemaIsRefusedAtOnce() {
    assertThatThrownBy(() -> tool(ShapelessFlow.create(new Shapeless())))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("Shapeless cannot be a tool");
  }
}
