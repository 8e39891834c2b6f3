package dev.sluice.samples.research;

import dev.sluice.History;
import dev.sluice.Input;
import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.Route;
import dev.sluice.Workflow;
import java.util.List;

/** Searches until a section has enough sources, or until searching has had its turns. */
@Workflow(start = "search")
final class SectionResearch {
  record Section(String heading, List<String> notes, boolean thin) {}

  private static final int SOURCES_WANTED = 2;

  private final Library library;

  SectionResearch(Library library) {
    this.library = library;
  }

  @Node(next = "enough")
  @Loop(max = 3, otherwise = "write")
  List<String> search(@Input String heading, NodeContext ctx) {
    return library.search(heading, ctx.visit() - 1).stream().toList();
  }

  @Node
  @Route(when = "true", to = "write")
  @Route(when = Route.DEFAULT, to = "search")
  boolean enough(@History("search") List<String> notes) {
    return notes.size() >= SOURCES_WANTED;
  }

  @Node
  Section write(@Input String heading, @History("search") List<String> notes, boolean enough) {
    return new Section(heading, List.copyOf(notes), !enough);
  }
}
