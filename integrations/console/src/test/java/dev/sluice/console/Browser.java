package dev.sluice.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.File;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.logging.Level;
import org.awaitility.core.ThrowingRunnable;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** A headless Chromium, driven as a person would: by what things are called. */
final class Browser implements AutoCloseable {
  // Gives the text of the page where it finds nothing, for the message of the failure.
  private static final String FIND =
      """
      const [css, name] = arguments;
      const fits = (each) => each.checkVisibility() && (!name || each.textContent.trim().startsWith(name));
      return [...document.querySelectorAll(css)].find(fits) ?? document.body.innerText;
      """;

  final ChromeDriver driver;

  Browser() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath("chromium"))
            .addArguments(
                "--headless",
                "--window-size=1280,900",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--force-prefers-reduced-motion");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build(),
            options);
  }

  private static File onPath(String program) {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(
            () -> new IllegalStateException("the browser tests need " + program + " on the PATH"));
  }

  static void eventually(ThrowingRunnable assertion) {
    await()
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(80))
        .atMost(Duration.ofSeconds(30))
        .ignoreExceptions()
        .untilAsserted(assertion);
  }

  WebElement find(String css) {
    return find(css, "");
  }

  /** Waits for a visible element that matches and, unless {@code name} is empty, begins with it. */
  private WebElement find(String css, String name) {
    AtomicReference<Object> found = new AtomicReference<>();
    eventually(
        () -> {
          found.set(driver.executeScript(FIND, css, name));
          assertThat(found.get()).as("%s %s", css, name).isInstanceOf(WebElement.class);
        });
    return (WebElement) found.get();
  }

  /** Returns the text of everything that matches, as it is now. */
  List<String> texts(String css) {
    Object texts =
        driver.executeScript(
            "return [...document.querySelectorAll(arguments[0])].map(e => e.innerText ?? e.textContent)",
            css);
    return ((List<?>) texts).stream().map(String::valueOf).toList();
  }

  void sees(String css, String text) {
    eventually(
        () -> assertThat(texts(css)).as(css).anySatisfy(shown -> assertThat(shown).contains(text)));
  }

  void click(String name) {
    find("a, button, label", name).click();
  }

  /** Returns the selector of a field of a form, such as {@code lines.0.price}. */
  static String field(String path) {
    return "[data-schemapath$='." + path + "']";
  }

  WebElement input(String path) {
    return find(field(path) + " :is(input, textarea, select)");
  }

  void type(String path, String text) {
    input(path).sendKeys(Keys.chord(Keys.CONTROL, "a"), text);
  }

  static void choose(WebElement select, String option) {
    select.findElement(By.xpath("option[. = '" + option + "']")).click();
  }

  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  /**
   * Returns script errors and breaches of the policy since the last call, but not refused requests.
   */
  List<String> errors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
        .map(LogEntry::getMessage)
        .filter(message -> !message.matches(".*/api/.* - Failed to load resource.*"))
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }
}
