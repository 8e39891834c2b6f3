package dev.sluice.processor.source;

import dev.sluice.dsl.Nearest;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.diagnostic.Diagnostic;
import dev.sluice.processor.diagnostic.Note;
import dev.sluice.processor.model.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Collects what is wrong with one workflow. */
public final class Findings {
  /** Compilers show no more errors than this, so costly work on further ones would be wasted. */
  static final int MOST_SHOWN = 100;

  private final Set<Diagnostic> errors = new LinkedHashSet<>();

  private final List<Note> notes = new ArrayList<>();
  private boolean provisional;

  /** Adds an error whose hint is these lines. Empty ones are left out. */
  public void error(Place place, Code code, String message, String... hint) {
    String[] lines = Arrays.stream(hint).filter(line -> !line.isEmpty()).toArray(String[]::new);
    errors.add(Diagnostic.of(place, code, message, lines));
  }

  /** Adds a note, unless there are enough to read already. */
  public void note(Note note) {
    if (notes.size() < MOST_SHOWN) {
      notes.add(note);
    }
  }

  /** Returns the notes. */
  public List<Note> notes() {
    return List.copyOf(notes);
  }

  /** Adds errors. */
  public void addAll(List<Diagnostic> more) {
    errors.addAll(more);
  }

  /** Adds the error for Java code that refers to something which does not exist, so far. */
  public void unresolved(Place place, String what) {
    mayChange();
    error(
        place,
        Code.BAD_VALUE,
        what + " cannot be resolved, so the workflow cannot be checked",
        "Import it, or put it on the class path.");
  }

  /** Notes that what another processor generates in a later round may put an error right. */
  public void mayChange() {
    provisional = true;
  }

  /** Returns whether a later round is worth waiting for. */
  public boolean isProvisional() {
    return provisional;
  }

  /** Returns the candidate that a name was probably meant to be. */
  public Optional<String> nearest(String name, Collection<String> candidates) {
    return isFull() ? Optional.empty() : Nearest.to(name, candidates);
  }

  /** Returns a question that suggests the nearest candidate, or else another hint. */
  public String didYouMean(String name, Collection<String> candidates, String otherwise) {
    return nearest(name, candidates)
        .map(meant -> "Did you mean '" + meant + "'?")
        .orElse(otherwise);
  }

  /** Returns whether there are already as many errors as will be shown. */
  public boolean isFull() {
    return errors.size() >= MOST_SHOWN;
  }

  /** Returns whether there is an error with one of these codes. */
  public boolean has(Set<Code> codes) {
    return errors.stream().anyMatch(error -> codes.contains(error.code()));
  }

  /** Returns whether there is no error. */
  public boolean isEmpty() {
    return errors.isEmpty();
  }

  /** Returns the errors. Syntax errors come alone, since others may stem from the lines lost. */
  public List<Diagnostic> errors() {
    List<Diagnostic> syntax = errors.stream().filter(e -> e.code() == Code.SYNTAX).toList();
    return syntax.isEmpty() ? List.copyOf(errors) : syntax;
  }
}
