package dev.sluice.values;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Which collections and maps can be declared, what each comes back as, and what would be lost. */
final class Containers {
  @SuppressWarnings("JdkObsolete") // LinkedList is only made for those who declare it.
  private static final Map<Class<?>, Supplier<Collection<@Nullable Object>>> COLLECTIONS =
      Map.ofEntries(
          Map.entry(Collection.class, ArrayList::new),
          Map.entry(List.class, ArrayList::new),
          Map.entry(ArrayList.class, ArrayList::new),
          Map.entry(LinkedList.class, LinkedList::new),
          Map.entry(ArrayDeque.class, ArrayDeque::new),
          Map.entry(Set.class, LinkedHashSet::new),
          Map.entry(HashSet.class, HashSet::new),
          Map.entry(LinkedHashSet.class, LinkedHashSet::new),
          Map.entry(SortedSet.class, TreeSet::new),
          Map.entry(NavigableSet.class, TreeSet::new),
          Map.entry(TreeSet.class, TreeSet::new));

  private static final Map<Class<?>, Supplier<Map<Object, @Nullable Object>>> MAPS =
      Map.of(
          Map.class, LinkedHashMap::new,
          HashMap.class, HashMap::new,
          LinkedHashMap.class, LinkedHashMap::new,
          SortedMap.class, TreeMap::new,
          NavigableMap.class, TreeMap::new,
          TreeMap.class, TreeMap::new,
          ConcurrentHashMap.class, ConcurrentHashMap::new);

  // Their order means nothing and may differ from one JVM to the next, so their text is sorted.
  private static final Set<Class<?>> UNORDERED =
      Set.copyOf(
          List.of(
              HashSet.class,
              HashMap.class,
              ConcurrentHashMap.class,
              ConcurrentHashMap.KeySetView.class,
              Set.of().getClass(),
              Set.of(1).getClass(),
              Map.of().getClass()));

  private Containers() {}

  @SuppressWarnings({"unchecked", "rawtypes"}) // The enum is known only at run time.
  static @Nullable Supplier<Collection<@Nullable Object>> collection(
      Class<?> type, Class<?> element) {
    return type == EnumSet.class ? () -> EnumSet.noneOf((Class) element) : COLLECTIONS.get(type);
  }

  @SuppressWarnings({"unchecked", "rawtypes"}) // The enum is known only at run time.
  static @Nullable Supplier<Map<Object, @Nullable Object>> map(Class<?> type, Class<?> key) {
    return type == EnumMap.class ? () -> new EnumMap(key) : MAPS.get(type);
  }

  static boolean isUnordered(Object container) {
    return UNORDERED.contains(container.getClass());
  }

  static @Nullable Comparator<?> comparator(Object container) {
    Comparator<?> comparator = null;
    if (container instanceof SortedSet<?> set) {
      comparator = set.comparator();
    } else if (container instanceof SortedMap<?, ?> map) {
      comparator = map.comparator();
    }
    return Comparator.naturalOrder().equals(comparator) ? null : comparator;
  }

  /** Refuses a collection or map that is more than its contents. */
  static void requirePlain(Class<?> declared, Object container) {
    Types.requireClass(declared, container);
    Class<?> type = container.getClass();
    if (comparator(container) != null) {
      throw new Mismatch(
          "the comparator of a "
              + type.getTypeName()
              + " would be lost; copy it into a LinkedHashSet or LinkedHashMap");
    }
    if (container instanceof IdentityHashMap) {
      throw new Mismatch("the keys of an IdentityHashMap would lose their identity");
    }
    if (declared == Collection.class
        && (container instanceof Set
            || (container instanceof Queue && !(container instanceof List)))) {
      throw new Mismatch(
          "a " + type.getTypeName() + " would come back as a list; declare it as what it is");
    }
    if (addsFieldsToAJdkContainer(type)) {
      throw Types.wrongClass(declared, container);
    }
  }

  /** Refuses the elements of a set, or keys of a map, if some would merge when they are read. */
  static void requireDistinct(Set<?> members) {
    if (members.size() > 1 && new HashSet<>(members).size() != members.size()) {
      throw new Mismatch("two of its elements or keys are equal, and would come back as one");
    }
  }

  // A library's own list has fields too, but they hold its contents.
  private static boolean addsFieldsToAJdkContainer(Class<?> type) {
    Class<?> base = type;
    while (!Types.isFromJdk(base)) {
      base = base.getSuperclass();
    }
    return base != type
        && base != Object.class
        && !Types.isAbstract(base)
        && Fields.of(type).open().stream().anyMatch(field -> !field.isSynthetic());
  }
}
