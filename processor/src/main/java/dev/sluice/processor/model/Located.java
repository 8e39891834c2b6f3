package dev.sluice.processor.model;

import java.util.List;

/** A value, and where it was written. A default has the place of the statement that implies it. */
public record Located<T>(T value, Place place) {
  /** Returns the values alone. */
  public static <T> List<T> values(List<Located<T>> located) {
    return located.stream().map(Located::value).toList();
  }
}
