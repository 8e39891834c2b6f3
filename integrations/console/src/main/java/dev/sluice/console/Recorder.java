package dev.sluice.console;

import dev.sluice.RunEvent;
import dev.sluice.RunHistory.Entry;
import dev.sluice.RunListener;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Keeps what the engine does not: emitted values, and on an engine with no history the other events
 * too. When it is full it forgets the runs that were left alone the longest.
 *
 * <p>Browsers are served from copies, so a run never waits for one.
 */
final class Recorder implements RunListener {
  /** About as many characters as are kept of all runs together. One run may take a quarter. */
  static final long CAPACITY = 24_000_000;

  private final boolean keepsEntries;
  private final long capacity;
  private final Map<Key, Recording> recordings = new LinkedHashMap<>(16, 0.75f, true);
  private long size;
  private volatile boolean stopped;

  Recorder(boolean keepsEntries, long capacity) {
    this.keepsEntries = keepsEntries;
    this.capacity = capacity;
  }

  @Override
  public void onEvent(RunEvent event) {
    if (stopped) {
      return;
    }
    Key key = new Key(event.workflow(), event.runId());
    if (event instanceof RunEvent.RunStarted) {
      // An id is free again once the engine has dropped its run.
      forget(key);
    }
    if (event instanceof RunEvent.Emitted emitted) {
      String text =
          emitted.value() instanceof CharSequence token
              ? token.toString()
              : Outline.toJson(emitted.value()) + "\n";
      update(key, recording -> recording.emit(emitted.site(), text));
    } else if (keepsEntries) {
      List<Entry> entries = Entries.of(event, Instant.now());
      update(key, recording -> entries.forEach(recording::add));
    }
  }

  private synchronized void forget(Key key) {
    Recording earlier = recordings.remove(key);
    size -= earlier == null ? 0 : earlier.size();
  }

  private synchronized void update(Key key, Consumer<Recording> change) {
    Recording recording = recordings.computeIfAbsent(key, unused -> new Recording());
    size -= recording.size();
    change.accept(recording);
    recording.shrinkTo(capacity / 4);
    size += recording.size();
    while (size > capacity) {
      forget(recordings.keySet().iterator().next());
    }
  }

  synchronized Recording.Copy copy(String workflow, String runId) {
    return recordings.getOrDefault(new Key(workflow, runId), new Recording()).copy();
  }

  /** Stands in for removing the listener, which engines do not offer. */
  synchronized void stop() {
    stopped = true;
    recordings.clear();
    size = 0;
  }

  private record Key(String workflow, String runId) {}
}
