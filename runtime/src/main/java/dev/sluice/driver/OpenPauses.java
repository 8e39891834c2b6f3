package dev.sluice.driver;

import dev.sluice.OpenPause;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * The open pauses of one run. Every reply returns a snapshot of the rest, so that copies nothing:
 * it is a stretch of a log, in which a pause that closes later is only marked.
 */
final class OpenPauses {
  private static final long STILL_OPEN = Long.MAX_VALUE;

  private Entry[] log = new Entry[1];
  private int firstOpen;
  private int end;
  private int open;
  private long closings;

  boolean isEmpty() {
    return open == 0;
  }

  void open(Entry pause) {
    if (end == log.length) {
      startNewLog();
    }
    log[end++] = pause;
    open++;
  }

  void close(Entry pause) {
    pause.closing = ++closings;
    if (--open > 0 && end > 2 * open) {
      startNewLog();
    }
    while (firstOpen < end && log[firstOpen].closing != STILL_OPEN) {
      firstOpen++;
    }
  }

  private void startNewLog() {
    Entry[] kept = new Entry[2 * open + 1];
    int count = 0;
    for (int i = firstOpen; i < end; i++) {
      if (log[i].closing == STILL_OPEN) {
        kept[count++] = log[i];
      }
    }
    log = kept;
    firstOpen = 0;
    end = count;
  }

  /** Returns the pauses as they are now, oldest first. There must be one. */
  List<OpenPause> snapshot() {
    return open == 1 ? List.of(log[firstOpen].pause) : new Stretch(this);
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
      this.size = now.open;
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
      List<OpenPause> found = sifted;
      if (found == null) {
        found = new ArrayList<>(size);
        for (int i = from; i < to; i++) {
          if (log[i].closing > closings) {
            found.add(log[i].pause);
          }
        }
        sifted = found;
      }
      return found;
    }
  }
}
