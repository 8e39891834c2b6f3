package dev.sluice.values;

import static dev.sluice.values.Formats.assertRefused;
import static dev.sluice.values.Formats.assertStoredAs;
import static dev.sluice.values.Formats.copy;
import static dev.sluice.values.Formats.format;
import static dev.sluice.values.Formats.type;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.sluice.spi.ValueType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Date;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class UnstorableValueTest {
  static class Animal {
    public String name = "Rex";
  }

  static final class Dog extends Animal {}

  record Zoo(Map<String, List<Animal>> pens) {}

  static final class Session {
    public int id;
    transient String token;
    int[] counts = {0};

    @Override
    public boolean equals(Object other) {
      return other instanceof Session that && id == that.id;
    }

    @Override
    public int hashCode() {
      return id;
    }
  }

  record Login(String user, @JsonIgnore String password) {}

  record Counted(int n) {
    Counted {
      n++;
    }
  }

  record Masked(String card) {
    @Override
    public String card() {
      return "****";
    }
  }

  record Copied(List<Animal> list, Set<Animal> set, Map<String, Animal> map) {
    Copied {
      list = new ArrayList<>(list);
      set = new HashSet<>(set);
      map = new HashMap<>(map);
    }
  }

  static final class Tagged extends ArrayList<String> {
    private static final long serialVersionUID = 1L;
    String tag = "lost";
  }

  record Tree(List<Tree> children) {}

  @Test
  void aSubclassIsRefusedWithItsPath() {
    Zoo zoo = new Zoo(Map.of("north", List.of(new Animal(), new Dog())));
    assertRefused(
        format(Zoo.class),
        zoo,
        "UnstorableValueTest$Zoo",
        "at $.pens[\"north\"][1]",
        "$Dog, a subclass");
    assertRefused(format(Date.class), new java.sql.Timestamp(0), "java.sql.Timestamp, a subclass");
    assertRefused(format(List.class, String.class), new Tagged(), "Tagged, a subclass");
  }

  @Test
  void aValueOfAnotherTypeIsRefused() {
    assertRefused(
        format(List.class, Long.class),
        List.of(1),
        "$[0]",
        "java.lang.Integer where java.lang.Long");
    assertRefused(format(Void.class), "x", "java.lang.Void is declared");
    assertRefused(format(int.class), null, "null where int");
  }

  @Test
  void aFieldThatJsonDropsIsRefusedOnceItHoldsSomethingWhateverEqualsSays() {
    Session session = new Session();
    assertStoredAs(format(Session.class), session, "{'id':0}");
    session.token = "secret";
    assertRefused(format(Session.class), session, "$Session", "at $.token", "would come back null");
    session.token = null;
    session.counts[0]++;
    assertRefused(format(Session.class), session, "at $.counts");
  }

  @Test
  void anIgnoredComponentIsNeitherStoredNorLost() {
    assertRefused(format(Login.class), new Login("ada", "secret"), "at $.password");
  }

  @Test
  void aRecordThatChangesItsComponentsIsRefused() {
    assertRefused(format(Counted.class), new Counted(1), "at $.n", "constructor or accessor");
    assertRefused(format(Masked.class), new Masked("4242"), "at $.card");
  }

  @Test
  void defensiveCopiesAreAccepted() {
    Set<Animal> pair = Set.copyOf(List.of(new Animal(), new Animal()));
    Copied value = new Copied(List.of(new Animal()), pair, Map.of("a", new Animal()));
    assertThat(copy(format(Copied.class), value)).usingRecursiveComparison().isEqualTo(value);
  }

  @Test
  void aCycleIsRefusedButASharedPartIsNot() {
    Tree leaf = new Tree(new ArrayList<>());
    Tree root = new Tree(List.of(new Tree(List.of(leaf, leaf))));
    assertThat(copy(format(Tree.class), root)).isEqualTo(root);
    leaf.children().add(root);
    assertRefused(format(Tree.class), root, "$.children[0]", "cycle");
  }

  @Test
  void aCollectionThatIsMoreThanItsContentsIsRefused() {
    assertRefused(
        format(Set.class, String.class),
        new TreeSet<>(String.CASE_INSENSITIVE_ORDER),
        "comparator");
    ValueFormat maps = format(Map.class, String.class, String.class);
    assertRefused(maps, new TreeMap<String, String>(Comparator.reverseOrder()), "comparator");
    assertRefused(maps, new IdentityHashMap<>(), "identity");
    assertRefused(maps, Collections.singletonMap(null, "a"), "null key");
    assertRefused(format(Collection.class, String.class), Set.of("a"), "come back as a list");
  }

  @Test
  void aSetWhoseElementsWouldMergeIsRefused() {
    List<String> changing = new ArrayList<>(List.of("a"));
    Set<List<String>> set = new HashSet<>(List.of(changing, List.of()));
    changing.clear();
    assertRefused(
        format(ValueType.of(Set.class, type(List.class, String.class))), set, "come back as one");
  }

  @Test
  void aScalarThatItsTextDoesNotHoldIsRefused() {
    assertRefused(format(Locale.class), new Locale("not a language"), "would come back different");
  }
}
