package dev.sluice.jdbc;

import static dev.sluice.Run.Status.PAUSED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.Query;
import dev.sluice.StorageException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class SqliteFileTest extends DatabaseCases {
  SqliteFileTest() {
    super(TestDatabase.Kind.SQLITE);
  }

  @Test
  void aSecondEngineIsRefusedHereOrInAnotherProcessWhileTheFirstGoesOn() throws Exception {
    nodes.hold("charge");
    OrderFlow flow = orders();
    flow.start("a", "tea");
    Path alias = Files.createSymbolicLink(folder.resolve("alias.db"), database.file());

    assertThatThrownBy(database::open)
        .isInstanceOf(StorageException.class)
        .hasMessageContaining("another engine is using it");
    assertThatThrownBy(() -> JdbcEngine.sqlite(alias))
        .hasMessageContaining("another engine is using it");
    try (ChildProcess child = new ChildProcess(folder, OrderProcess.class, database.url)) {
      assertThat(child.await("Exception in thread")).contains("another engine is using it");
    }

    nodes.release("charge");
    reaches(PAUSED, flow, "a");
    assertThat(nodes.count("charge")).isOne();
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "it takes prlimit to make a disk fail")
  void runsWaitForAFullDiskAndGoOnByThemselves() throws Exception {
    try (ChildProcess child = new ChildProcess(folder, OrderProcess.class, database.url)) {
      child.send("hold charge", "start a");
      child.await("call a charge");

      child.limitFileSize("1");
      child.send("release charge");
      assertThat(child.await("org.sqlite.SQLiteException")).contains("SQLITE_IOERR");
      child.send("start b");
      assertThat(child.await("refused")).contains("could not store a step");
      assertThat(child.printed())
          .noneMatch(line -> line.startsWith("call a mail") || line.startsWith("call b"));

      child.limitFileSize("unlimited");
      child.await("Paused");
      assertThat(child.kill()).filteredOn(line -> line.startsWith("call a charge")).hasSize(1);
    }

    OrderFlow flow = orders();
    assertThat(flow.reply(pauseOf(flow.find("a").orElseThrow()), "yes").result())
        .isEqualTo("tea: yes");
    assertThat(flow.find("b")).isEmpty();
    assertThat(database.rows("PRAGMA integrity_check")).containsExactly("ok");
  }

  @Test
  void aStepIsStoredWholeOrNotAtAll() {
    OrderFlow flow = orders();
    String pause = pauseOf(flow.run("a", "tea"));
    database.execute(
        "CREATE TRIGGER broken BEFORE UPDATE ON sluice_run BEGIN SELECT raise(ABORT, 'broken'); END");
    List<String> stored = database.contents();

    assertThatThrownBy(() -> flow.reply(pause, "yes")).isInstanceOf(StorageException.class);

    assertThat(database.contents()).isEqualTo(stored);
    database.execute("DROP TRIGGER broken");
    assertThat(flow.reply(pause, "no").result()).isEqualTo("tea: no");
    assertThat(nodes.count("ship")).isOne();
  }

  @Test
  void aBackupCanBeTakenWhileTheEngineRuns() {
    String pause = pauseOf(orders().run("a", "tea"));
    Path backup = folder.resolve("backup.db");

    database.execute("VACUUM INTO '" + backup + "'");

    assertThat(database.rows("PRAGMA journal_mode")).containsExactly("wal");
    try (JdbcEngine engine = JdbcEngine.sqlite(backup, TestDatabase.on(time))) {
      assertThat(OrderFlow.create(nodes, engine).reply(pause, "yes").result())
          .isEqualTo("tea: yes");
    }
  }

  @Test
  void aPathIsOnlyAPathAndItsFolderIsCreated() {
    Path file = folder.resolve("new folder").resolve("runs 100%?mode=memory#1.db");
    try (JdbcEngine engine = JdbcEngine.sqlite(file)) {
      OrderFlow.create(nodes, engine).run("a", "tea");
    }

    assertThat(file).isNotEmptyFile();
    try (JdbcEngine engine = JdbcEngine.sqlite(file)) {
      assertThat(engine.pauses(Query.all()).items()).hasSize(1);
    }
  }

  @Test
  void aFileThatIsNoDatabaseIsRefusedAndLeftAlone() throws Exception {
    String text = "These are my notes. ".repeat(100);
    Files.writeString(database.file(), text);

    assertThatThrownBy(database::open)
        .isInstanceOf(StorageException.class)
        .hasMessageContainingAll(database.file().toString(), "not a database");
    assertThat(database.file()).hasContent(text);
  }
}
