package dev.sluice.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Engine;
import dev.sluice.Run;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;

/**
 * The parent of tests that use a console in Chromium. Any script error or policy breach fails them.
 */
@Tag("browser")
abstract class InBrowser {
  static Browser browser;
  Engine engine;
  WebConsole console;

  @BeforeAll
  static void openBrowser() {
    browser = new Browser();
  }

  @AfterAll
  static void closeBrowser() {
    browser.close();
  }

  @BeforeEach
  void startInMemory() {
    engine = Engine.inMemory();
    console = WebConsole.start(engine, 0);
  }

  void switchTo(Engine other) {
    stop();
    engine = other;
    console = WebConsole.start(engine, 0);
  }

  @AfterEach
  void checkAndStop() {
    browser.driver.get("about:blank");
    stop();
    assertThat(browser.errors()).isEmpty();
  }

  private void stop() {
    console.close();
    engine.close();
  }

  void open(String view) {
    browser.driver.get(console.uri() + "#" + view);
  }

  void openRun(Run<?> run) {
    open("/runs/" + run.workflow() + "/" + run.id());
  }

  static void seesStatus(String status) {
    browser.sees(".heading .badge", status);
  }

  static void seesNode(String node, String state) {
    browser.find("[data-node='" + node + "'][data-state='" + state + "']");
  }
}
