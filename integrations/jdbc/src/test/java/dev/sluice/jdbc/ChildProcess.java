package dev.sluice.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.attempt.Threads;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** Another JVM, which is told what to do and says what it did, a line at a time. */
final class ChildProcess implements AutoCloseable {
  /** It has a JVM to start, perhaps on a busy machine. */
  private static final Duration LONGEST_SILENCE = ofMinutes(2);

  private static final String END = "(end of output)";

  private final Process process;
  private final PrintStream input;
  private final BlockingQueue<String> unread = new LinkedBlockingQueue<>();
  private final Queue<String> printed = new ConcurrentLinkedQueue<>();

  /**
   * Starts a class of the tests. A process that is killed leaves its temporary files in {@code
   * folder}.
   */
  ChildProcess(Path folder, Class<?> main, String... arguments) throws IOException {
    List<String> command = new ArrayList<>();
    Collections.addAll(
        command,
        String.join(File.separator, System.getProperty("java.home"), "bin", "java"),
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-Djava.io.tmpdir=" + folder,
        "-cp",
        System.getProperty("java.class.path"),
        main.getName());
    Collections.addAll(command, arguments);
    process = new ProcessBuilder(command).redirectErrorStream(true).start();
    input = new PrintStream(process.getOutputStream(), true, UTF_8);
    Threads.daemons("child-output-").newThread(this::read).start();
  }

  private void read() {
    try (BufferedReader output = process.inputReader(UTF_8)) {
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        printed.add(line);
        unread.add(line);
      }
    } catch (IOException e) {
      printed.add(e.toString());
    }
    unread.add(END);
  }

  void send(String... lines) {
    Arrays.stream(lines).forEach(input::println);
  }

  /** Skips to the next line that starts like this, and returns the rest of it. */
  String await(String start) throws InterruptedException {
    while (true) {
      String line = unread.poll(LONGEST_SILENCE.toSeconds(), TimeUnit.SECONDS);
      if (line != null && line.startsWith(start)) {
        return line.substring(start.length()).trim();
      }
      if (line == null || line.equals(END)) {
        throw new AssertionError("no '" + start + "' came after:\n" + String.join("\n", printed));
      }
    }
  }

  /** Skips the lines that it has printed so far. */
  void skipOutput() {
    unread.removeIf(line -> !line.equals(END));
  }

  /** Waits for it to end, and returns all that it printed. */
  List<String> awaitExit() throws InterruptedException {
    await(END);
    process.waitFor();
    return printed();
  }

  List<String> printed() {
    return List.copyOf(printed);
  }

  /** Sends SIGKILL, and returns all that it printed. */
  List<String> kill() throws InterruptedException {
    // Through the handle, which leaves the pipes open for the last lines.
    process.toHandle().destroyForcibly();
    return awaitExit();
  }

  void signal(String name) throws IOException, InterruptedException {
    command("sh", "-c", "kill -" + name + " " + process.pid());
  }

  /** Makes the system refuse its writes past this many bytes of any file, or {@code unlimited}. */
  void limitFileSize(String bytes) throws IOException, InterruptedException {
    command("prlimit", "--pid", Long.toString(process.pid()), "--fsize=" + bytes + ":");
  }

  private static void command(String... words) throws IOException, InterruptedException {
    assertThat(new ProcessBuilder(words).start().waitFor()).as(String.join(" ", words)).isZero();
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
