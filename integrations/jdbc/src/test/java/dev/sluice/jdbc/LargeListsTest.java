package dev.sluice.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Each;
import dev.sluice.Input;
import dev.sluice.Node;
import dev.sluice.Query;
import dev.sluice.UnstorableValueException;
import dev.sluice.Workflow;
import dev.sluice.jdbc.sql.Commit;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Lists whose parts each fit the limit of a value, and could together pass the limit of a row. */
class LargeListsTest extends DatabaseCases {
  private static final int LARGE = (int) Commit.FULL_CHARS;

  LargeListsTest() {
    super(TestDatabase.Kind.SQLITE);
  }

  record Pages(int count, int length) {
    List<String> texts() {
      return Collections.nCopies(count, "x".repeat(length));
    }
  }

  @Workflow(start = "open")
  static final class Book {
    @Node(next = "number")
    Pages open(Pages pages) {
      return pages;
    }

    @Node
    @Each(of = "texts")
    String number(String text, @Input Pages pages) {
      return text + pages.count();
    }
  }

  @Test
  void aLargeListOfResultsIsStoredOnceAndReadFromTheSteps() {
    List<String> result;
    try (JdbcEngine engine = database.open()) {
      result = BookFlow.create(new Book(), engine).run("a", new Pages(2, LARGE / 2)).result();
    }
    JdbcEngine engine = database.open();
    BookFlow flow = BookFlow.create(new Book(), engine);

    assertThat(database.number("SELECT count(outcome) FROM sluice_run")).isZero();
    assertThat(result).map(String::length).containsExactly(LARGE / 2 + 1, LARGE / 2 + 1);
    assertThat(flow.find("a").orElseThrow().result()).isEqualTo(result);
    assertThat(engine.runs(Query.all()).items().get(0).result()).isEqualTo(result);
  }

  @Test
  void itemsThatNoStepCouldHoldFailTheirNode() {
    BookFlow flow = BookFlow.create(new Book(), database.open());

    assertThat(flow.run(new Pages(1_000, LARGE)).failure().cause().orElseThrow())
        .isInstanceOf(UnstorableValueException.class)
        .hasMessageContaining("the items of 'number' pass the limit");
  }
}
