package dev.sluice.processor.source;

import static java.util.Objects.requireNonNull;

import dev.sluice.dsl.Span;
import dev.sluice.processor.diagnostic.Diagnostic;
import dev.sluice.processor.diagnostic.Note;
import dev.sluice.processor.model.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.annotation.processing.Messager;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.tools.Diagnostic.Kind;

/** Hands errors to the compiler. */
public final class Reporter {
  private static final Comparator<Span> READING_ORDER =
      Comparator.comparingInt(Span::line).thenComparingInt(Span::column);
  private static final Span BEFORE_THE_FILE = new Span(0, 0, 1);

  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\t]]");

  private final Messager messager;

  /** Creates a reporter for one compilation. */
  public Reporter(Messager messager) {
    this.messager = messager;
  }

  /** Reports the errors of one workflow, those in its file from top to bottom. */
  public void report(TypeElement workflow, List<Diagnostic> errors) {
    errors.stream()
        .sorted(Comparator.comparing(Reporter::span, READING_ORDER))
        .limit(Findings.MOST_SHOWN)
        .forEach(
            error ->
                print(
                    Kind.ERROR,
                    workflow,
                    error.place(),
                    error.message() + " " + error.code().tag(),
                    error.hint()));
  }

  /** Mentions something that may be intended, in a way that fails no build. */
  public void note(TypeElement workflow, Note note) {
    print(Kind.NOTE, workflow, note.place(), note.message(), note.hint());
  }

  private void print(Kind kind, TypeElement workflow, Place where, String headline, String hint) {
    List<String> lines = new ArrayList<>();
    if (where instanceof FilePlace place) {
      FlowSource file = place.file();
      String position = ":" + place.span().line() + ":" + place.span().column();
      lines.add(file.name() + position + ": " + headline);
      lines.addAll(Excerpt.of(file.content().lines(), place.span()));
      lines.addAll(hint.lines().toList());
      file.original().ifPresent(path -> lines.add("at " + path + position));
      print(kind, lines, file.mention());
    } else {
      CodePlace place = (CodePlace) where;
      Optional<Repetition> repeated = Repetition.at(place);
      lines.add(repeated.map(one -> "in " + one.title() + ": ").orElse("") + headline);
      repeated.map(Repetition::excerpt).ifPresent(lines::addAll);
      lines.addAll(hint.lines().toList());
      print(
          kind, lines, isIn(workflow, place.element()) ? place : inherited(workflow, place, lines));
    }
  }

  /** A parent may be a class file, which has no positions, so the error goes on the workflow. */
  private static CodePlace inherited(TypeElement workflow, CodePlace place, List<String> lines) {
    Element member = place.element();
    Element method =
        member instanceof VariableElement ? requireNonNull(member.getEnclosingElement()) : member;
    lines.add(
        "This is about %s.%s, which %s inherits."
            .formatted(
                requireNonNull(method.getEnclosingElement()).getSimpleName(),
                method.getSimpleName(),
                workflow.getSimpleName()));
    return CodePlace.of(workflow);
  }

  private static boolean isIn(TypeElement workflow, Element element) {
    return element instanceof TypeElement
        ? element.equals(workflow)
        : isIn(workflow, requireNonNull(element.getEnclosingElement()));
  }

  private void print(Kind kind, List<String> lines, CodePlace place) {
    String text = lines.stream().map(Reporter::printable).collect(Collectors.joining("\n"));
    messager.printMessage(kind, text, place.element(), place.annotation(), place.value());
  }

  /** Keeps a line break or an escape sequence in a label from acting on the terminal. */
  private static String printable(String line) {
    return CONTROL.matcher(line).replaceAll("?");
  }

  private static Span span(Diagnostic error) {
    return error.place() instanceof FilePlace place ? place.span() : BEFORE_THE_FILE;
  }
}
