package dev.sluice.langchain4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.CustomMessage;
import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.sluice.UnstorableValueException;
import dev.sluice.spi.ValueType;
import dev.sluice.values.ValueFormat;
import dev.sluice.values.ValueFormats;
import dev.sluice.values.ValueOptions;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MessageCodecsTest {
  private static final ValueFormats FORMATS = ValueFormats.of(ValueOptions.defaults());
  private static final ToolExecutionRequest CALL =
      ToolExecutionRequest.builder().id("c1").name("find").arguments("{\"q\": 1.50").build();

  static List<Object> values() {
    return List.of(
        SystemMessage.from("Be brief."),
        UserMessage.from(
            "ann",
            TextContent.from("é \"x\""),
            ImageContent.from("AAAA", "image/png", ImageContent.DetailLevel.HIGH)),
        AiMessage.from(""),
        AiMessage.builder()
            .thinking("hm")
            .toolExecutionRequests(List.of(CALL))
            .attributes(Map.of("signature", "abc"))
            .build(),
        ToolExecutionResultMessage.from(CALL, ""),
        ToolResults.message(CALL, "no", true),
        CustomMessage.from(Map.of("role", "critic")),
        CALL,
        ToolExecutionRequest.builder().name("noIdOrArguments").build(),
        ImageContent.from("https://example.com/a.png", ImageContent.DetailLevel.AUTO));
  }

  @ParameterizedTest
  @MethodSource("values")
  void comesBackTheSameWithNoSetUp(Object value) {
    ValueFormat format = FORMATS.formatOf(ValueType.of(value.getClass()));

    assertThat(format.read(format.write(value))).usingRecursiveComparison().isEqualTo(value);
  }

  @Test
  void anImagesDefaultDetailComesBackAsAChosenOne() {
    ImageContent image = ImageContent.from("AAAA", "image/png");
    ValueFormat format = FORMATS.formatOf(ValueType.of(ImageContent.class));

    ImageContent copy = (ImageContent) format.read(format.write(image));
    assertThat(copy).isEqualTo(image);
    assertThat(copy.detailLevelSpecified()).isTrue();
  }

  @Test
  void aChatKeepsTheKindOfEachMessage() {
    List<Object> chat = values().stream().filter(ChatMessage.class::isInstance).toList();
    ValueFormat format =
        FORMATS.formatOf(ValueType.of(List.class, ValueType.of(ChatMessage.class)));

    assertThat(format.read(format.write(chat))).isEqualTo(chat);
  }

  @Test
  void anAttributeThatWouldComeBackAsAnotherTypeIsRefusedWhenStored() {
    AiMessage message =
        AiMessage.builder().text("x").attributes(Map.of("id", new UUID(1, 2))).build();

    assertThatThrownBy(() -> FORMATS.formatOf(ValueType.of(AiMessage.class)).write(message))
        .isInstanceOf(UnstorableValueException.class)
        .hasMessageContaining("attributes");
  }
}
