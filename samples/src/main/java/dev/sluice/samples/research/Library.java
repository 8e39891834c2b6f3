package dev.sluice.samples.research;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The notes that research draws on, standing in for a search service. */
final class Library {
  private static final Map<String, List<String>> NOTES =
      Map.of(
          "Purpose",
          List.of("A sluice controls the flow of water.", "It can hold a level or drain a field."),
          "Design",
          List.of(
              "A gate slides in a frame.", "A screw or a winch lifts it.", "Seals line the frame."),
          "Upkeep",
          List.of("Silt must be cleared from the sill."));

  List<String> topics() {
    return NOTES.keySet().stream().sorted().toList();
  }

  /** Returns the note on a topic with this rank, counted from 0. */
  Optional<String> search(String topic, int rank) {
    return NOTES.getOrDefault(topic, List.of()).stream().skip(rank).findFirst();
  }
}
