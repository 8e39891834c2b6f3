package dev.sluice.jdbc.format;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/** The mapper for the engine's own records. It leaves out what is zero, false, null or empty. */
final class Json {
  static final JsonMapper MAPPER =
      JsonMapper.builder()
          // So that a lone surrogate in a message or a name survives UTF-8.
          .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
          .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .changeDefaultPropertyInclusion(
              all -> all.withValueInclusion(JsonInclude.Include.NON_DEFAULT))
          .withConfigOverride(
              List.class,
              lists -> lists.setNullHandling(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY)))
          .withConfigOverride(
              String.class,
              texts ->
                  texts.setInclude(JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, null)))
          .addModule(new SimpleModule().addSerializer(Kept.class, new StepFormat.References()))
          .build();

  private Json() {}
}
