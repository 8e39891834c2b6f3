package dev.sluice.processor.binding;

import javax.lang.model.type.TypeMirror;

/**
 * One parameter of a node's method.
 *
 * @param type as declared, so it may be primitive
 */
public record Parameter(Role role, TypeMirror type) {

  /** Where an argument comes from. */
  public enum Role {
    /** The output of the node before, or the item of a mapped node. */
    PREVIOUS,
    /** The next of the node's reads. */
    READ,
    /** The node's context. */
    CONTEXT
  }
}
