package dev.sluice.jdbc;

import static dev.sluice.conformance.harness.Waits.until;
import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.conformance.harness.SimulatedTimekeeper;
import java.io.IOException;
import java.nio.file.Files;

/**
 * Writes an SQLite file of today's format with a run in every state, to commit when a format is
 * new.
 */
final class FormatSample {
  private FormatSample() {}

  /** Takes the file to write. */
  public static void main(String[] arguments) throws IOException {
    SimulatedTimekeeper time = new SimulatedTimekeeper();
    try (TestDatabase database =
        TestDatabase.Kind.SQLITE.create(Files.createTempDirectory("sluice"))) {
      database.execute("PRAGMA page_size = 1024; VACUUM");
      try (JdbcEngine engine = database.open(time)) {
        startAndHold(engine, "handed over", "charge");
      }
      JdbcEngine engine = database.open(TestDatabase.on(time).withRecoveryDeferred());
      Order nodes = new Order();
      OrderFlow orders = OrderFlow.create(nodes, engine);
      orders.reply(DatabaseCases.pauseOf(orders.run("completed", "tea")), "yes");
      orders.cancel(orders.run("cancelled", "tea").id());
      orders.run("paused", "tea");
      orders.run("expiring", "tea");
      nodes.failNext("reserve", 1);
      orders.run("failed", "tea");
      nodes.failNext("charge", 1);
      orders.start("retrying", "tea");
      until(() -> assertThat(time.pending()).contains(ofHours(1)));
      startAndHold(engine, "cut off", "charge");
      startAndHold(engine, "cut off, at most once", "mail");

      Survey survey = new Survey();
      survey.hold("a", "c", "polish", "round2");
      SurveyFlow surveys = SurveyFlow.create(survey, engine);
      surveys.start("forked", null);
      survey.awaitCalls("a", "c", "polish", "round2");
      until(() -> DatabaseCases.pauseOf(surveys.find("forked").orElseThrow()));

      // A copy of an engine at work is what a crash would leave.
      database.execute("VACUUM INTO '" + arguments[0] + "'");
    }
  }

  private static void startAndHold(JdbcEngine engine, String id, String node) {
    Order nodes = new Order();
    nodes.hold(node);
    OrderFlow.create(nodes, engine).start(id, "tea");
    nodes.awaitCalls(node);
  }
}
