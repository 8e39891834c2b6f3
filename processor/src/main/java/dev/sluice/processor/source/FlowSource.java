package dev.sluice.processor.source;

import dev.sluice.dsl.FlowFile;
import dev.sluice.dsl.Span;
import dev.sluice.processor.binding.FlowResource;
import dev.sluice.processor.model.Place;
import java.nio.file.Path;
import java.util.Optional;

/** A .flow file that was found and parsed. Two are equal only if they are the same object. */
public final class FlowSource {
  private final FlowResource resource;
  private final Optional<Path> original;
  private final FlowFile content;
  private final CodePlace mention;

  /**
   * Describes a file.
   *
   * @param original the file that its author edits, where that is known
   * @param mention where the workflow class names it
   */
  public FlowSource(
      FlowResource resource, Optional<Path> original, FlowFile content, CodePlace mention) {
    this.resource = resource;
    this.original = original;
    this.content = content;
    this.mention = mention;
  }

  /** Returns the file's path and hash. */
  public FlowResource resource() {
    return resource;
  }

  /** Returns the file's statements and syntax errors. */
  public FlowFile content() {
    return content;
  }

  /** Returns the file's name, without its folders. */
  public String name() {
    return resource.path().substring(resource.path().lastIndexOf('/') + 1);
  }

  /** Returns a place in the file. */
  public Place at(Span span) {
    return new FilePlace(this, span);
  }

  Optional<Path> original() {
    return original;
  }

  CodePlace mention() {
    return mention;
  }
}
