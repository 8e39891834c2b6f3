package dev.sluice.values;

import dev.sluice.Codec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The codecs that the user registered, over those that jars provide. */
final class Codecs {
  private final Map<Class<?>, TypedCodec<?>> byType = new HashMap<>();

  Codecs(Map<Class<?>, TypedCodec<?>> registered) {
    CodecProvider.Registry registry =
        new CodecProvider.Registry() {
          @Override
          public <T> void add(Class<T> type, Codec<T> codec) {
            // Otherwise the order of the class path would decide what is stored.
            if (byType.put(type, new TypedCodec<>(type, codec)) != null
                && !registered.containsKey(type)) {
              throw new IllegalStateException(
                  "two jars provide a codec for "
                      + type.getTypeName()
                      + "; choose one with withCodec");
            }
          }
        };
    ServiceLoader.load(CodecProvider.class).forEach(provider -> provider.addCodecs(registry));
    byType.putAll(registered);
  }

  Set<Class<?>> types() {
    return byType.keySet();
  }

  /** Returns the codec of a class, or else that of its nearest supertype other than Object. */
  @Nullable TypedCodec<?> find(Class<?> type) {
    if (byType.containsKey(type)) {
      return byType.get(type);
    }
    List<Class<?>> above =
        types().stream().filter(t -> t != Object.class && t.isAssignableFrom(type)).toList();
    List<Class<?>> nearest =
        above.stream()
            .filter(t -> above.stream().noneMatch(u -> u != t && t.isAssignableFrom(u)))
            .toList();
    if (nearest.size() > 1) {
      throw new Mismatch(
          "the codecs for "
              + nearest.stream()
                  .map(Class::getTypeName)
                  .sorted()
                  .collect(Collectors.joining(" and "))
              + " all apply; register one for "
              + type.getTypeName());
    }
    return nearest.isEmpty() ? null : byType.get(nearest.get(0));
  }
}
