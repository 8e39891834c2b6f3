package dev.sluice.console;

import dev.sluice.RunEvent.Site;
import dev.sluice.RunHistory.Entry;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The latest of what a {@link Recorder} heard of one run. The recorder's lock guards it. */
final class Recording {
  /** What an entry costs beside its text, in characters. */
  private static final int OVERHEAD = 120;

  /** The most characters kept of what one attempt emits. */
  private static final int MAX_EMITTED = 64_000;

  private final Deque<Entry> entries = new ArrayDeque<>(4);
  private final Map<Site, Tokens> emitted = new LinkedHashMap<>(2);
  private long dropped;
  private long size;

  void add(Entry entry) {
    entries.add(entry);
    size += OVERHEAD + entry.detail().length();
  }

  void emit(Site site, String token) {
    Tokens tokens = emitted.get(site);
    if (tokens == null) {
      tokens = new Tokens();
      emitted.put(site, tokens);
      size += OVERHEAD;
    }
    int kept = Math.min(token.length(), MAX_EMITTED - tokens.text.length());
    tokens.text.append(token, 0, kept);
    tokens.leftOut += token.length() - kept;
    size += kept;
  }

  long size() {
    return size;
  }

  /** Drops what is oldest until the rest fits. */
  void shrinkTo(long limit) {
    while (size > limit) {
      Iterator<Tokens> streams = emitted.values().iterator();
      Tokens oldest = streams.hasNext() ? streams.next() : null;
      if (oldest != null && (entries.isEmpty() || oldest.at.isBefore(entries.getFirst().at()))) {
        streams.remove();
        size -= OVERHEAD + oldest.text.length();
      } else {
        size -= OVERHEAD + entries.removeFirst().detail().length();
        dropped++;
      }
    }
  }

  Copy copy() {
    List<Emission> emissions = new ArrayList<>();
    emitted.forEach((site, tokens) -> emissions.add(new Emission(tokens.at, site, tokens.shown())));
    return new Copy(new ArrayList<>(entries), dropped, emissions);
  }

  /** A recording as it stood, which lacks the first {@code dropped} entries that it heard. */
  record Copy(List<Entry> entries, long dropped, List<Emission> emissions) {}

  /** All that one attempt emitted, from the moment {@code at} on. */
  record Emission(Instant at, Site site, String text) {}

  private static final class Tokens {
    final Instant at = Instant.now();
    final StringBuilder text = new StringBuilder();
    long leftOut;

    String shown() {
      return leftOut == 0 ? text.toString() : text + "… (" + leftOut + " more characters)";
    }
  }
}
