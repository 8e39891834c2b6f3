package dev.sluice.langchain4j;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.ChatMessageDeserializer;
import dev.langchain4j.data.message.ChatMessageSerializer;
import dev.langchain4j.data.message.Content;
import dev.langchain4j.data.message.UserMessage;
import dev.sluice.Codec;
import dev.sluice.values.CodecProvider;

/**
 * Stores messages, their contents and tool requests in LangChain4j's own JSON. Engines find this
 * class by themselves.
 */
public final class MessageCodecs implements CodecProvider {
  private static final Codec<ChatMessage> MESSAGE =
      Codec.of(ChatMessageSerializer::messageToJson, ChatMessageDeserializer::messageFromJson);

  /** For {@link java.util.ServiceLoader}. */
  public MessageCodecs() {}

  @Override
  public void addCodecs(Registry registry) {
    registry.add(ChatMessage.class, MESSAGE);
    // LangChain4j serializes only whole messages, so a part travels inside one.
    registry.add(
        ToolExecutionRequest.class,
        Codec.of(
            request -> MESSAGE.encode(AiMessage.from(request)),
            text -> ((AiMessage) MESSAGE.decode(text)).toolExecutionRequests().get(0)));
    registry.add(
        Content.class,
        Codec.of(
            content -> MESSAGE.encode(UserMessage.from(content)),
            text -> ((UserMessage) MESSAGE.decode(text)).contents().get(0)));
  }
}
