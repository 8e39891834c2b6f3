package dev.sluice.driver;

import dev.sluice.OpenPause;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * The open pauses of one run. Every reply returns a snapshot of the rest, so that copies nothing:
 * it is a stretch of a log, in which a pause that closes later is only marked.
 */
final class OpenPauses {
  private static final long STILL_OPEN = Long.MAX_VALUE;

  private final Map<String, LivePause> byId = new LinkedHashMap<>(2);
  private Entry[] log = new Entry[2];
  private int firstOpen;
  private int end;
  private long closings;

  @Nullable LivePause get(String id) {
    return byId.get(id);
  }

  void open(LivePause pause) {
    if (end == log.length) {
      startNewLog();
    }
    byId.put(pause.snapshot().id(), pause);
    log[end++] = pause.entry;
  }

  void close(LivePause pause) {
    byId.remove(pause.snapshot().id());
    pause.entry.closing = ++closings;
    if (end > 2 * byId.size()) {
      startNewLog();
    }
    while (firstOpen < end && log[firstOpen].closing != STILL_OPEN) {
      firstOpen++;
    }
  }

  private void startNewLog() {
    log = new Entry[2 * byId.size() + 2];
    firstOpen = 0;
    end = 0;
    for (LivePause pause : byId.values()) {
      log[end++] = pause.entry;
    }
  }

  /** Returns the pauses as they are now, oldest first. */
  List<OpenPause> snapshot() {
    return byId.isEmpty() ? List.of() : new Stretch(this);
  }

  static final class Entry {
    final OpenPause pause;

    /** Which of the run's closings was this one's. */
    volatile long closing = STILL_OPEN;

    Entry(OpenPause pause) {
      this.pause = pause;
    }
  }

  private static final class Stretch extends AbstractList<OpenPause> implements RandomAccess {
    private final Entry[] log;
    private final int from;
    private final int to;
    private final int size;
    private final long closings;
    private volatile @Nullable List<OpenPause> sifted;

    Stretch(OpenPauses now) {
      this.log = now.log;
      this.from = now.firstOpen;
      this.to = now.end;
      this.size = now.byId.size();
      this.closings = now.closings;
    }

    @Override
    public int size() {
      return size;
    }

    @Override
    public OpenPause get(int index) {
      return index == 0 ? log[from].pause : sifted().get(index);
    }

    private List<OpenPause> sifted() {
      List<OpenPause> open = sifted;
      if (open == null) {
        open = new ArrayList<>(size);
        for (int i = from; i < to; i++) {
          if (log[i].closing > closings) {
            open.add(log[i].pause);
          }
        }
        sifted = open;
      }
      return open;
    }
  }
}
