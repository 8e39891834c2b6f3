package dev.sluice.samples.research;

import dev.sluice.Each;
import dev.sluice.From;
import dev.sluice.Node;
import dev.sluice.Subflow;
import dev.sluice.Workflow;
import java.util.List;

@Workflow(start = "plan")
final class ResearchReport {
  record Plan(String title, List<String> headings) {}

  private final Library library;

  ResearchReport(Library library) {
    this.library = library;
  }

  @Node(next = "section")
  Plan plan(String title) {
    return new Plan(title, library.topics());
  }

  @Node(next = "merge")
  @Each(of = "headings", parallelism = 4)
  @Subflow
  SectionResearch section() {
    return new SectionResearch(library);
  }

  @Node
  Report merge(List<SectionResearch.Section> sections, @From("plan") Plan plan) {
    return new Report(plan.title(), sections);
  }

  record Report(String title, List<SectionResearch.Section> sections) {
    String markdown() {
      StringBuilder text = new StringBuilder("# " + title);
      for (SectionResearch.Section section : sections) {
        text.append("\n## ").append(section.heading());
        text.append(section.thin() ? " (needs more sources)\n" : "\n");
        text.append(String.join(" ", section.notes()));
      }
      return text.toString();
    }

    @Override
    public String toString() {
      return title + ", in " + sections.size() + " sections";
    }
  }
}
