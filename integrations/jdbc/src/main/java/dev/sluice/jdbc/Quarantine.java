package dev.sluice.jdbc;

import dev.sluice.Run;
import dev.sluice.jdbc.sql.RunRow;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Holds back runs that were cut off in the same place more than once, since one of them may be what
 * kills the process. Letting them go a few at a time keeps the others from sharing its blame.
 */
final class Quarantine {
  private static final int SUSPECT_FROM_CRASHES = 2;
  private static final long TRIAL_NANOS = TimeUnit.SECONDS.toNanos(2);
  private static final long LAST_TRIAL_NANOS = TimeUnit.SECONDS.toNanos(30);

  private final int maxCrashes;
  private final Function<RunRow, @Nullable StoredRun> takeUp;
  private final Map<Long, Suspect> suspects = new ConcurrentHashMap<>();

  // Used by the polling thread alone.
  private final Map<StoredRun, Integer> onTrial = new HashMap<>();
  private long trialEnds;
  private int group = 1;

  Quarantine(int maxCrashes, Function<RunRow, @Nullable StoredRun> takeUp) {
    this.maxCrashes = maxCrashes;
    this.takeUp = takeUp;
  }

  /** Takes in a run if it is a suspect. One that is out of chances only fails, and so is none. */
  boolean admits(RunRow row, int crashes) {
    boolean suspect = crashes >= SUSPECT_FROM_CRASHES && crashes < maxCrashes;
    if (suspect) {
      suspects.put(row.run(), new Suspect(row, crashes, ThreadLocalRandom.current().nextInt()));
    }
    return suspect;
  }

  boolean holds(long run) {
    return suspects.containsKey(run);
  }

  /** Lets the next suspects go, once those before them have got further or have had their time. */
  void releaseNext() {
    onTrial
        .entrySet()
        .removeIf(trial -> trial.getKey().isLost() || trial.getKey().seq() > trial.getValue());
    if (!onTrial.isEmpty() && System.nanoTime() - trialEnds < 0) {
      return;
    }
    onTrial.clear();
    List<Suspect> next =
        suspects.values().stream()
            .sorted(
                Comparator.comparingInt(Suspect::crashes).thenComparingInt(Suspect::lot).reversed())
            .limit(group)
            .toList();
    boolean lastChance = !next.isEmpty() && next.get(0).crashes == maxCrashes - 1;
    for (Suspect suspect : lastChance ? next.subList(0, 1) : next) {
      StoredRun run = takeUp.apply(suspect.row);
      suspects.remove(suspect.row.run());
      if (run != null && run.status() == Run.Status.RUNNING) {
        onTrial.put(run, run.seq());
      }
    }
    trialEnds = System.nanoTime() + (lastChance ? LAST_TRIAL_NANOS : TRIAL_NANOS);
    group = suspects.isEmpty() ? 1 : lastChance ? group : Math.min(group * 2, suspects.size());
  }

  private record Suspect(RunRow row, int crashes, int lot) {}
}
