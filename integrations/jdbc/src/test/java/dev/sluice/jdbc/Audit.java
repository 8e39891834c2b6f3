package dev.sluice.jdbc;

import static dev.sluice.Run.Status.CANCELLED;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.sluice.Page;
import dev.sluice.Query;
import dev.sluice.Run;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finishes the runs of a {@link MixedLoad}, and checks each against all that was noted about it.
 */
final class Audit {
  private int runs;
  private int cancelled;
  private int expired;
  private int unknown;
  private int madeAgain;

  private Audit() {}

  /** Takes a database whose engines are all gone. */
  static Audit of(TestDatabase database, JdbcOptions options, Path trail, Runnable whileWaiting)
      throws IOException {
    database.execute("UPDATE sluice_worker SET lease_ends = 0");
    Map<String, Run<?>> stored = new HashMap<>();
    try (OutputStream notes = new FileOutputStream(trail.toFile(), true);
        JdbcEngine engine = database.open(options)) {
      MixedLoadProcess last = new MixedLoadProcess(engine, notes);
      await()
          .atMost(ofMinutes(3))
          .untilAsserted(
              () -> {
                last.answerAll();
                whileWaiting.run();
                assertThat(
                        database.rows(
                            "SELECT id, status FROM sluice_run WHERE status IN ('RUNNING', 'PAUSED')"))
                    .isEmpty();
              });
      for (Optional<Query> query = Optional.of(Query.all()); query.isPresent(); ) {
        Page<Run<?>> page = engine.runs(query.get());
        page.items().forEach(run -> stored.put(run.id(), run));
        query = page.next().map(Query.all()::withAfter);
      }
    }
    Map<String, List<String[]>> notesByRun =
        Files.readAllLines(trail).stream()
            .map(line -> line.split(" "))
            .collect(Collectors.groupingBy(words -> words[1]));
    assertThat(notesByRun.keySet()).isNotEmpty().allMatch(stored::containsKey, "is stored");
    Audit audit = new Audit();
    stored.forEach((id, run) -> audit.check(run, notesByRun.getOrDefault(id, List.of())));
    return audit;
  }

  private void check(Run<?> run, List<String[]> notes) {
    runs++;
    String story =
        notes.stream()
            .map(words -> String.join(" ", words))
            .collect(Collectors.joining("\n", run + " after:\n", ""));
    Set<String> finished = new HashSet<>();
    Set<String> kept = new HashSet<>();
    Set<String> refused = new HashSet<>();
    Map<String, List<String[]>> callsByVisit = new HashMap<>();
    for (String[] words : notes) {
      switch (words[0]) {
        case "replied" -> kept.add(words[2]);
        case "refused" -> refused.add(words[2]);
        case "ended" -> assertThat(run.status()).as(story).hasToString(words[2]);
        case "saw" -> finished.addAll(List.of(words).subList(2, words.length));
        case "called" ->
            callsByVisit
                .computeIfAbsent(
                    words[2].replaceAll("#\\w+", " ") + words[3], unused -> new ArrayList<>())
                .add(words);
        default -> assertThat(words[0]).isIn("started", "cancelling");
      }
    }
    assertThat(callsByVisit.keySet())
        .as(story)
        .filteredOn(visit -> visit.startsWith("ask"))
        .hasSizeLessThan(2);
    for (List<String[]> calls : callsByVisit.values()) {
      String last = checkVisit(calls, finished, story);
      // So a visit whose key had changed shows as one that led nowhere.
      if (!last.startsWith("ask") && !last.startsWith("send")) {
        kept.add(last);
      }
    }
    if (run.status() == CANCELLED) {
      cancelled++;
      assertThat(story).contains("\ncancelling ");
      return;
    }
    String result = (String) run.result();
    expired += result.contains("lapsed") ? 1 : 0;
    unknown += result.contains("unsure") ? 1 : 0;
    assertThat(result.replaceAll("#\\w+", "").replace("unsure", "send").replace("lapsed", "yes"))
        .as(story)
        .isEqualTo(MixedLoad.SHAPE);
    assertThat(result.split(" ")).as(story).containsAll(kept).noneMatch(refused::contains);
  }

  /** Checks that no call followed one that had finished, and returns the stamp of the last. */
  private String checkVisit(List<String[]> calls, Set<String> finished, String story) {
    List<String> stamps = calls.stream().map(words -> words[2]).toList();
    List<String> attempts = calls.stream().map(words -> words[4]).toList();
    assertThat(stamps.subList(0, stamps.size() - 1))
        .as(story)
        .noneMatch(stamp -> finished.contains(stamp) || stamp.startsWith("send"));
    assertThat(attempts).as(story).isSorted();
    madeAgain += stamps.size() - new HashSet<>(attempts).size();
    return stamps.get(stamps.size() - 1);
  }

  @Override
  public String toString() {
    return "%d runs, %d cancelled, %d expired, %d unknown outcomes, %d calls made again"
        .formatted(runs, cancelled, expired, unknown, madeAgain);
  }
}
