package dev.sluice.console;

import static dev.sluice.console.Browser.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.sluice.Run;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;

class RunsInBrowserTest extends InBrowser {
  @ParameterizedTest
  @EnumSource
  void aRefundGoesFromStartToApproval(Engines kind, @TempDir Path folder) {
    switchTo(kind.open(folder));
    RefundFlow flow = RefundFlow.create(new Refund(), engine);
    open("");
    browser.click("Refund");
    browser.sees(".graph .label text", "FRAUD");
    browser.click("Start a run");
    browser.type("customer", "Ada");
    browser.type("amount", "lots");
    browser.find("#run-id").sendKeys("order 1/2?");
    browser.click("Start run");
    browser.sees(Browser.field("amount") + " .refusal", "a number, but got the string \"lots\"");
    browser.type("amount", "249.90");
    browser.click("Start run");
    seesStatus("Paused");
    seesNode("approve", "PAUSED");

    browser.click("Inbox");
    browser.sees("h1", "Inbox");
    browser.sees(".question", "Refund 249.90 to Ada?");
    browser.click("Yes");
    browser.click("Send reply");
    browser.sees(".receipt", "Reply sent");
    browser.click("Refund · order 1/2?");

    browser.sees(".result", "paid 249.90");
    seesNode("confirm", "DONE");
    seesNode("reject", "UNREACHED");
    assertThat(browser.texts(".label.taken text")).containsExactlyInAnyOrder("default", "true");
    assertThat(flow.find("order 1/2?").orElseThrow().result()).isEqualTo("paid 249.90");
  }

  @Test
  void aFailureShowsItsTraceAndIsResumed() {
    Refund refund = new Refund();
    refund.outages.set(2);
    openRun(RefundFlow.create(refund, engine).run(Refund.claim("20")));
    browser.sees(".failure", "pay failed after 2 attempts");
    browser.sees(".timeline", "pay tries again in");
    seesNode("pay", "FAILED");
    browser.find(".failure summary").click();
    browser.sees(".failure pre", "at dev.sluice.console.Refund.pay");

    browser.click("Resume");
    browser.sees(".result", "paid 20");
    browser.sees(".timeline", "Run resumed");
    seesNode("pay", "DONE");
  }

  @Test
  void aRunIsFollowedLiveAndAnAtMostOnceNodeIsRepeatedOnlyWhenConfirmed() {
    Transfer transfer = new Transfer();
    openRun(TransferFlow.create(transfer, engine).start());
    browser.sees(".emitted", "Calling the bank");
    seesNode("send", "RUNNING");
    transfer.gate.release(2);
    seesStatus("Failed");

    browser.click("Resume");
    browser.click("Resume and repeat…");
    assertThat(transfer.calls).hasValue(1);
    browser.click("Call it again");
    browser.sees(".result", "sent");
  }

  @Test
  void aRunIsCancelledOnlyWhenConfirmed() {
    RefundFlow flow = RefundFlow.create(new Refund(), engine);
    openRun(flow.run("one", Refund.claim("500")));
    browser.click("Cancel run");
    browser.click("Keep it");
    eventually(() -> assertThat(browser.texts("dialog")).isEmpty());
    assertThat(flow.find("one").orElseThrow().status()).isEqualTo(Run.Status.PAUSED);

    browser.click("Cancel run");
    browser.click("Cancel the run");
    seesStatus("Cancelled");
    seesNode("approve", "CANCELLED");
    assertThat(browser.texts(".card.pause")).isEmpty();
  }

  @Test
  void filtersAndPagesHaveAddressesOfTheirOwn() {
    RefundFlow flow = RefundFlow.create(new Refund(), engine);
    flow.run("waits", Refund.claim("500"));
    IntStream.range(0, 26).forEach(number -> flow.run("paid-" + number, Refund.claim("1")));
    open("/runs");
    browser.click("Older");
    seesRuns("paid-0", "waits");
    browser.driver.navigate().refresh();
    seesRuns("paid-0", "waits");

    Browser.choose(browser.find("#filter-status"), "Paused");
    seesRuns("waits");
    assertThat(browser.driver.getCurrentUrl()).endsWith("/#/runs?status=PAUSED");
    browser.driver.navigate().back();
    seesRuns("paid-0", "waits");
  }

  private static void seesRuns(String... ids) {
    eventually(() -> assertThat(browser.texts("tbody th")).containsExactly(ids));
  }

  @Test
  void aLongTimelineOpensAtItsEndAndIsPaged() {
    openRun(CountdownFlow.create(new Countdown(), engine).run(new Countdown.Left(5000, false)));
    browser.sees(".timeline", "Run completed");
    browser.sees(".tally", "×5000");
    assertThat(rightEdge(".tally rect") - rightEdge(".node .box"))
        .as("pixels by which the tally stands out")
        .isLessThan(10);
    browser.click("First");
    browser.sees(".timeline", "Run started");
    browser.driver.navigate().refresh();
    browser.sees(".timeline", "Run started");
    assertThat(browser.texts(".timeline > li")).hasSizeLessThanOrEqualTo(200);
  }

  @Test
  void markupFromARunStaysText() {
    openRun(MarkupFlow.create(new Markup(), engine).run());
    browser.sees(".graph .label text", Markup.LABEL);
    browser.sees(".emitted", Markup.TEXT);
    browser.sees(".question dt", Markup.TEXT);
    browser.sees(".question dd", Markup.TEXT);
    WebElement reply = browser.find("form textarea");
    browser.click("Send reply");
    browser.sees(".refusal", Markup.TEXT);
    assertThat(browser.texts("main script, main img")).isEmpty();

    reply.sendKeys(Markup.TEXT);
    browser.click("Send reply");
    browser.sees(".failure", Markup.TEXT);
    browser.sees(".timeline .cause", Markup.TEXT);
    assertThat(browser.texts("main script, main img")).isEmpty();
  }

  @Test
  void thePolicyStopsAnInlineScript() {
    open("");
    browser.sees("h1", "Workflows");
    browser.driver.executeScript(
        "document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran = true'}))");
    assertThat(browser.driver.executeScript("return window.ran")).isNull();
    assertThat(browser.errors()).singleElement().asString().contains("Content Security Policy");
  }

  @Test
  void withoutTheTokenThePageShowsNothingOfTheEngine() {
    RefundFlow.create(new Refund(), engine).run(Refund.claim("500"));
    browser.driver.get(console.uri().resolve("/#/inbox").toString());
    browser.sees("h1", "This console needs its link");
    assertThat(browser.find("body").getText()).doesNotContain("Refund");
  }

  @Test
  void aPageOfAnotherOriginCannotActEvenWithTheToken() throws IOException {
    RefundFlow flow = RefundFlow.create(new Refund(), engine);
    flow.run("one", Refund.claim("500"));
    var elsewhere =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    elsewhere.createContext(
        "/",
        exchange -> {
          exchange.sendResponseHeaders(200, -1);
          exchange.close();
        });
    elsewhere.start();
    try {
      browser.driver.get("http://127.0.0.1:" + elsewhere.getAddress().getPort());
      Object outcome =
          browser.driver.executeAsyncScript(
              "const [url, token, done] = arguments;"
                  + "fetch(url, {method: 'POST', headers: {Authorization: `Bearer ${token}`}})"
                  + ".then(() => done('answered'), () => done('refused'))",
              console
                  .uri()
                  .resolve("/api/cancel" + Client.naming(Refund.class) + "&id=one")
                  .toString(),
              new Client(console).token());
      assertThat(outcome).isEqualTo("refused");
      assertThat(browser.errors()).anySatisfy(error -> assertThat(error).contains("CORS"));
      assertThat(flow.find("one").orElseThrow().status()).isEqualTo(Run.Status.PAUSED);
    } finally {
      elsewhere.stop(0);
    }
  }

  @Test
  void aLargeGraphFitsAPhoneWithoutWideningThePage() {
    browser.driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", 360, "height", 700, "deviceScaleFactor", 1, "mobile", true));
    try {
      openRun(ReleaseFlow.create(new Release(), engine).run("2.4"));
      seesNode("web/scan", "FAILED");
      assertThat(browser.texts(".node")).hasSize(60);
      assertThat((Long) browser.driver.executeScript("return document.documentElement.scrollWidth"))
          .isLessThanOrEqualTo(360);
    } finally {
      browser.driver.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    }
  }

  private static int rightEdge(String css) {
    Rectangle area = browser.find(css).getRect();
    return area.x + area.width;
  }
}
