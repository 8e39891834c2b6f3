package dev.sluice.samples.support;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A sample's arguments, environment, input and output. */
public final class Terminal {
  private final List<String> args;
  private final Map<String, String> environment;
  private final BufferedReader in;
  private final PrintWriter out;

  /** Creates a terminal; {@code args} are those after the sample's name. */
  public Terminal(List<String> args, Map<String, String> environment, Reader in, PrintWriter out) {
    this.args = List.copyOf(args);
    this.environment = Map.copyOf(environment);
    this.in = new BufferedReader(in);
    this.out = out;
  }

  /** Returns whether a flag such as {@code --yes} was given. */
  public boolean has(String flag) {
    return args.contains(flag);
  }

  /** Returns an environment variable, unless it is unset or blank. */
  public Optional<String> variable(String name) {
    return Optional.ofNullable(environment.get(name)).filter(value -> !value.isBlank());
  }

  /** Returns the value of an option such as {@code --chat=FILE}. */
  public Optional<String> option(String name) {
    return args.stream()
        .filter(arg -> arg.startsWith(name + "="))
        .map(arg -> arg.substring(name.length() + 1))
        .findFirst();
  }

  /** Returns the arguments that are not flags as one text, or the fallback if there are none. */
  public String text(String fallback) {
    List<String> words = args.stream().filter(arg -> !arg.startsWith("--")).toList();
    return words.isEmpty() ? fallback : String.join(" ", words);
  }

  /** Returns {@link #text} as a whole number. */
  public int number(int fallback) {
    String text = text(String.valueOf(fallback));
    if (!text.matches("\\d{1,9}")) {
      throw new UsageException("Expected a whole number of up to nine digits, but got: " + text);
    }
    return Integer.parseInt(text);
  }

  /** Prints a line. */
  public void say(String line) {
    out.println(line);
  }

  /** Prints a question and reads a line. */
  public String ask(String question) throws IOException {
    say(question);
    String answer = in.readLine();
    if (answer == null) {
      throw new UsageException("The input ended with no answer to: " + question);
    }
    return answer.strip();
  }

  /** Asks until the answer is yes or no, unless {@code --yes} or {@code --no} gives it. */
  public boolean confirm(String question) throws IOException {
    if (has("--yes") || has("--no")) {
      say(question + (has("--no") ? " no" : " yes"));
      return !has("--no");
    }
    String answer;
    do {
      answer = ask(question + " [y/n]").toLowerCase(Locale.ROOT);
    } while (!answer.matches("y|yes|n|no"));
    return answer.startsWith("y");
  }
}
