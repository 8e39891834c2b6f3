package dev.sluice.values;

import static dev.sluice.values.Formats.assertChanged;
import static dev.sluice.values.Formats.assertRefused;
import static dev.sluice.values.Formats.assertStoredAs;
import static dev.sluice.values.Formats.assertUnstorable;
import static dev.sluice.values.Formats.copy;
import static dev.sluice.values.Formats.format;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sluice.Codec;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale.LanguageRange;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.annotation.JsonDeserialize;
import tools.jackson.databind.annotation.JsonPOJOBuilder;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.jsontype.BasicPolymorphicTypeValidator;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.std.ToStringSerializer;

class MapperTest {
  interface Pet {}

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
  @JsonSubTypes(@JsonSubTypes.Type(value = Cat.class, name = "cat"))
  interface PetMixIn {}

  @JsonInclude(JsonInclude.Include.NON_NULL)
  static final class Cat implements Pet {
    public String name;
    public int lives = 9;
    public Set<Toy> toys = new LinkedHashSet<>();
    transient String mood;
  }

  static final class Toy {
    public String name;

    static Toy of(String name) {
      Toy toy = new Toy();
      toy.name = name;
      return toy;
    }
  }

  @JsonDeserialize(builder = Built.Builder.class)
  static final class Built {
    public final Map<Toy, Toy> swaps;

    private Built(Map<Toy, Toy> swaps) {
      this.swaps = swaps;
    }

    @JsonPOJOBuilder(withPrefix = "")
    static final class Builder {
      private Map<Toy, Toy> swaps;

      public Builder swaps(Map<Toy, Toy> swaps) {
        this.swaps = swaps;
        return this;
      }

      public Built build() {
        return new Built(swaps);
      }
    }
  }

  record Id(@JsonValue String value) {}

  record Described(@JsonProperty("n") @JsonPropertyDescription("for a model") String name) {}

  @JsonTypeInfo(use = JsonTypeInfo.Id.CLASS)
  interface ByClassName {}

  @JsonDeserialize
  record HoldsClass(Class<?> type) {}

  @JsonDeserialize
  record HoldsClassKeys(Map<Class<?>, String> names) {}

  private static final ValueOptions PETS =
      ValueOptions.defaults()
          .withMapper(JsonMapper.builder().addMixIn(Pet.class, PetMixIn.class).build());

  @Test
  void aMixInMakesAnOpenInterfaceStorable() {
    Cat cat = new Cat();
    cat.name = "\0\ud800";
    Stream.of("c", "a", "b").map(Toy::of).forEach(cat.toys::add);
    ValueFormat pets = format(PETS, Pet.class);
    assertStoredAs(
        pets,
        cat,
        "{'kind':'cat','lives':9,'name':'\\u0000\\ud800','toys':[{'name':'c'},{'name':'a'},{'name':'b'}]}");
    assertThat(((Cat) copy(pets, cat)).toys)
        .extracting(toy -> toy.name)
        .containsExactly("c", "a", "b");
  }

  @Test
  void aNameWithALoneSurrogateComesBack() {
    JsonNode tree = JsonMapper.shared().createObjectNode().put("\ud800x", "\\ud800");

    assertThat(copy(format(JsonNode.class), tree)).isEqualTo(tree);
  }

  @Test
  void aModuleMakesAJdkTypeStorable() {
    SimpleModule module =
        new SimpleModule().addSerializer(LanguageRange.class, ToStringSerializer.instance);
    module.addDeserializer(
        LanguageRange.class,
        new ValueDeserializer<LanguageRange>() {
          @Override
          public LanguageRange deserialize(JsonParser in, DeserializationContext context) {
            return new LanguageRange(in.getString());
          }
        });
    ValueOptions options =
        ValueOptions.defaults().withMapper(JsonMapper.builder().addModule(module).build());
    assertStoredAs(
        format(options, List.class, LanguageRange.class),
        List.of(new LanguageRange("en")),
        "['en']");
  }

  @Test
  void aModuleMayNameTheOneClassBehindAnInterface() {
    SimpleModule module = new SimpleModule().addAbstractTypeMapping(Pet.class, Cat.class);
    ValueOptions options =
        ValueOptions.defaults().withMapper(JsonMapper.builder().addModule(module).build());
    assertStoredAs(format(options, Pet.class), new Cat(), "{'lives':9,'name':null,'toys':[]}");
  }

  @Test
  void whatTheMapperWouldDropIsRefused() {
    Cat cat = new Cat();
    cat.mood = "cross";
    assertRefused(format(PETS, Pet.class), cat, "at $.mood", "Jackson does not keep it");
  }

  @Test
  void aLenientMapperStillFillsInDropsAndConvertsNothing() {
    ValueFormat pets = format(PETS, Pet.class);
    assertChanged(pets, "{'kind':'cat','lives':9,'toys':[]}", "field 'name', which was not stored");
    assertChanged(
        pets,
        "{'kind':'cat','lives':9,'name':null,'toys':[{'name':'a','age':1}]}",
        "$.toys[*]",
        "'age' would be dropped");
    assertChanged(
        pets, "{'kind':'cat','lives':'9','name':null,'toys':[]}", "$.lives", "a string was stored");
    assertChanged(pets, "{'kind':'dog'}", "dog");
  }

  @Test
  void codecsApplyInsideWhatJacksonStores() {
    ValueOptions options =
        ValueOptions.defaults().withCodec(Toy.class, Codec.of(toy -> toy.name, Toy::of));
    ValueFormat format = format(options, Built.class);
    String text = format.write(new Built(Map.of(Toy.of("a"), Toy.of("b"))));
    assertThat(text).isEqualTo("{\"swaps\":{\"a\":\"b\"}}");
    assertThat(((Built) format.read(text)).swaps.keySet())
        .extracting(toy -> toy.name)
        .containsExactly("a");
  }

  @Test
  void onlyAnnotationsThatSayHowToStoreARecordChangeItsText() {
    assertStoredAs(format(Id.class), new Id("a"), "'a'");
    assertStoredAs(format(Described.class), new Described("a"), "{'name':'a'}");
  }

  @Test
  void aJsonTreeNeedsNoSetUp() {
    JsonNode tree = JsonMapper.shared().readTree("{\"a\":[1,2.5,null,{\"b\":true}]}");
    assertThat(copy(format(JsonNode.class), tree)).isEqualTo(tree);
  }

  @Test
  void storedDataNeverNamesAClass() {
    JsonMapper typing =
        JsonMapper.builder()
            .activateDefaultTyping(
                BasicPolymorphicTypeValidator.builder().allowIfSubType("dev.").build())
            .build();
    assertThatThrownBy(() -> ValueOptions.defaults().withMapper(typing))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("default typing");
    assertUnstorable(() -> format(ByClassName.class), "ByClassName", "denied");
    assertUnstorable(() -> format(HoldsClass.class), "may not name a class");
    assertUnstorable(() -> format(HoldsClassKeys.class), "may not name a class");
  }
}
