package dev.sluice.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Page;
import dev.sluice.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ListingTest {
  private final Random random = new Random(7);
  private final Listing<Integer> listing = new Listing<>();
  private final NavigableMap<Long, Integer> model = new TreeMap<>();

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void pagesAreThoseOfASortedMapWhileItemsComeAndGo(boolean newestFirst) {
    NavigableMap<Long, Integer> inOrder = newestFirst ? model.descendingMap() : model;
    Query query = Query.all().withLimit(3);
    for (int round = 0; round < 2_000; round++) {
      change();
      List<Integer> rest =
          query
              .after()
              .map(after -> inOrder.tailMap(Long.valueOf(after), false))
              .orElse(inOrder)
              .values()
              .stream()
              .filter(ListingTest::isEven)
              .toList();

      Page<Integer> page = listing.page(query, newestFirst, item -> isEven(item) ? item : null);

      assertThat(page.items()).isEqualTo(rest.subList(0, Math.min(3, rest.size())));
      assertThat(page.next().isPresent()).isEqualTo(rest.size() > 3);
      query = page.next().map(query::withAfter).orElse(Query.all().withLimit(3));
    }
  }

  private void change() {
    for (int i = 0; i < 10; i++) {
      if (random.nextInt(60) >= model.size()) {
        int item = random.nextInt();
        model.put(listing.add(item), item);
      } else {
        long place = new ArrayList<>(model.keySet()).get(random.nextInt(model.size()));
        listing.remove(place);
        model.remove(place);
      }
    }
  }

  private static boolean isEven(int item) {
    return item % 2 == 0;
  }
}
