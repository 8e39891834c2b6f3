package dev.sluice.console;

import static dev.sluice.console.Browser.choose;
import static dev.sluice.console.Browser.eventually;
import static dev.sluice.console.Browser.field;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Query;
import dev.sluice.console.Purchase.Address;
import dev.sluice.console.Purchase.Card;
import dev.sluice.console.Purchase.Cash;
import dev.sluice.console.Purchase.Invoice;
import dev.sluice.console.Purchase.Line;
import dev.sluice.console.Purchase.Order;
import dev.sluice.console.Purchase.Speed;
import dev.sluice.console.Purchase.Split;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class RepliesInBrowserTest extends InBrowser {
  @Test
  void aRefusalAppearsAtItsFieldAndKeepsWhatWasTyped() {
    PurchaseFlow flow = PurchaseFlow.create(new Purchase(), engine);
    openRun(flow.run("one", null));
    browser.type("address.street", "Mill Lane 2");
    browser.click("Send reply");
    browser.sees(field("speed") + " .refusal", "field is required");

    browser.click("FAST");
    addLine(0, "Lamp", "1", "30");
    addLine(1, "Headset", "0", "80");
    browser.click("Send reply");
    browser.sees(field("lines.1.quantity") + " .refusal", "at least one");
    assertThat(browser.texts("form .refusal")).hasSize(1);
    assertThat(browser.driver.switchTo().activeElement())
        .isEqualTo(browser.input("lines.1.quantity"));
    assertThat(browser.input("lines.1.article").getDomProperty("value")).isEqualTo("Headset");

    browser.type("lines.1.quantity", "2");
    browser.click("Send reply");
    seesStatus("Completed");
    assertThat(flow.find("one").orElseThrow().result().address().street()).isEqualTo("Mill Lane 2");
  }

  @Test
  void everyKindOfFieldArrivesExactly() {
    PurchaseFlow flow = PurchaseFlow.create(new Purchase(), engine);
    openRun(flow.run("one", null));
    browser.click("SLOW");
    browser.type("address.street", "<b>A</b> &amp;\nB");
    choose(browser.input("address.forwardTo"), "Fill in");
    browser.type("address.forwardTo.street", "C");
    addLine(0, "Screw", "9007199254740993", "0.10");
    for (String payment : List.of("Card", "Split", "Cash")) {
      int index = browser.texts(field("payments") + " .json-editor-btntype-delete").size();
      add("payments");
      choose(browser.input("payments." + index), payment);
    }
    choose(browser.input("payments.1.first"), "Card");
    browser.type("payments.1.first.holder", "<i>Ada</i>");
    choose(browser.input("payments.1.second"), "Invoice");
    browser.find(field("payments.0") + " .json-editor-btntype-delete").click();
    pick("payments.0.second.due", "2030-01-31");
    add("costCentres");
    browser.type("costCentres.0.key", "a.b");
    choose(browser.input("gift"), "No");
    browser.type("holdFor", "PT2H");
    pick("notBefore", "2030-01-31T09:30");
    browser.click("Send reply");
    browser.sees(field("costCentres.0.value") + " .refusal", "an integer");
    browser.type("costCentres.0.value", "7");
    browser.click("Send reply");

    seesStatus("Completed");
    assertThat(flow.find("one").orElseThrow().result())
        .isEqualTo(
            new Order(
                Speed.SLOW,
                new Address("<b>A</b> &amp;\nB", Optional.of(new Address("C", Optional.empty()))),
                List.of(new Line("Screw", 9007199254740993L, new BigDecimal("0.10"))),
                List.of(
                    new Split(new Card("<i>Ada</i>"), new Invoice(LocalDate.of(2030, 1, 31))),
                    new Cash()),
                Map.of("a.b", 7),
                Optional.of(false),
                Optional.of(Duration.ofHours(2)),
                Optional.of(
                    Instant.parse(
                        (String)
                            browser.driver.executeScript(
                                "return new Date(2030, 0, 31, 9, 30).toISOString()")))));
  }

  private static void add(String list) {
    browser.find(field(list) + " .json-editor-btn-add").click();
  }

  private static void addLine(int index, String article, String quantity, String price) {
    add("lines");
    browser.type("lines." + index + ".article", article);
    browser.type("lines." + index + ".quantity", quantity);
    browser.type("lines." + index + ".price", price);
  }

  /** Sets a date as the browser's picker does, since the keys for one depend on the locale. */
  private static void pick(String path, String date) {
    browser.driver.executeScript(
        "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('change'))",
        browser.input(path),
        date);
  }

  @Test
  void twoPausesAreOpenAtOnceAndEachKeepsItsOwnForm() {
    openRun(ContractFlow.create(new Contract(), engine).run("the lease"));
    seesNode("legal", "PAUSED");
    seesNode("finance", "PAUSED");
    browser.find("form input[type=text]").sendKeys("900");
    browser.click("Yes");
    browser.find("form:has([type=radio]) .primary").click();

    seesNode("legal", "DONE");
    eventually(
        () -> assertThat(browser.texts(".question")).containsExactly("What may the lease cost?"));
    browser.click("Send reply");
    browser.sees(".result", "true up to 900");
  }

  @Test
  void aReplyThatComesSecondIsToldSo() {
    RefundFlow flow = RefundFlow.create(new Refund(), engine);
    String pause = flow.run(Refund.claim("500")).pauses().get(0).id();
    open("/inbox");
    browser.click("Yes");
    flow.replyToApprove(pause, new Refund.Decision(false, Optional.of("no receipt")));
    flow.run(Refund.claim("600"));
    browser.sees(".question", "Refund 600");

    browser.click("Send reply");
    browser.sees(".pause:first-child .refusal", "already answered");
    assertThat(engine.pauses(Query.all()).items()).hasSize(1);
  }

  @Test
  void aPauseIsAnsweredFromTheKeyboard() {
    RefundFlow flow = RefundFlow.create(new Refund(), engine);
    flow.run("one", Refund.claim("500"));
    open("");
    browser.sees("h1", "Workflows");
    browser.press(Keys.TAB, Keys.TAB, Keys.TAB, Keys.ENTER);
    browser.find("form textarea");
    // Past the filter and the link to the run.
    browser.press(Keys.TAB, Keys.TAB, Keys.TAB, Keys.ARROW_RIGHT, Keys.TAB, Keys.TAB, Keys.ENTER);
    browser.sees(field("note") + " .refusal", "rejection needs a note");
    browser.press("no receipt", Keys.TAB, Keys.ENTER);

    browser.sees(".receipt", "Reply sent");
    assertThat(flow.await("one", Duration.ofMinutes(1)).result()).isEqualTo("rejected");
  }
}
