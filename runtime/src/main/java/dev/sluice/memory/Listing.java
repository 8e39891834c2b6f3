package dev.sluice.memory;

import dev.sluice.Page;
import dev.sluice.Query;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Items in the order that they came. Each has a place, a number that serves as the cursor of a page
 * even once the item is gone. A sorted map would do, but would slow every run. It is not
 * thread-safe.
 */
final class Listing<T> {
  private long[] places = {};

  /** Null where an item was removed. */
  private List<@Nullable T> items = new ArrayList<>();

  private int count;
  private long lastPlace;

  /** Adds an item, and returns its place. */
  long add(T item) {
    if (items.size() == places.length) {
      closeGaps();
    }
    places[items.size()] = ++lastPlace;
    items.add(item);
    count++;
    return lastPlace;
  }

  void remove(long place) {
    items.set(search(place), null);
    count--;
  }

  private void closeGaps() {
    long[] newPlaces = new long[2 * count + 16];
    List<@Nullable T> newItems = new ArrayList<>(newPlaces.length);
    for (int i = 0; i < items.size(); i++) {
      if (items.get(i) != null) {
        newPlaces[newItems.size()] = places[i];
        newItems.add(items.get(i));
      }
    }
    places = newPlaces;
    items = newItems;
  }

  private int search(long place) {
    // Right unless a later item has gone, and its gap been closed.
    long guess = items.size() - 1 - (lastPlace - place);
    if (guess >= 0 && guess < items.size() && places[(int) guess] == place) {
      return (int) guess;
    }
    return Arrays.binarySearch(places, 0, items.size(), place);
  }

  /** Returns the page that a query's cursor and limit ask for, of the items that have a view. */
  <V> Page<V> page(Query query, boolean newestFirst, Function<T, @Nullable V> viewOf) {
    int step = newestFirst ? -1 : 1;
    int at = newestFirst ? items.size() - 1 : 0;
    if (query.after().isPresent()) {
      int found = search(parse(query.after().get()));
      at = found >= 0 ? found + step : -found - (newestFirst ? 2 : 1);
    }
    List<V> page = new ArrayList<>();
    for (long last = 0; at >= 0 && at < items.size(); at += step) {
      T item = items.get(at);
      V view = item == null ? null : viewOf.apply(item);
      if (view != null) {
        if (page.size() == query.limit()) {
          return new Page<>(page, Optional.of(Long.toString(last)));
        }
        page.add(view);
        last = places[at];
      }
    }
    return new Page<>(page, Optional.empty());
  }

  private static long parse(String cursor) {
    try {
      return Long.parseLong(cursor);
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException("'" + cursor + "' is not the cursor of a page", e);
    }
  }
}
