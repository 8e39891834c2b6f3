package dev.sluice.processor.binding;

import java.util.List;
import java.util.Optional;
import javax.lang.model.element.TypeElement;

/**
 * Which exceptions a node retries.
 *
 * @param onlyIf takes one exception, perhaps of a narrower type than those listed, and returns
 *     {@code boolean} or {@code Boolean}
 * @param delayFrom takes one exception likewise, and returns {@code Duration} or {@code
 *     Optional<Duration>}
 */
public record RetryBinding(
    List<TypeElement> on, Optional<Helper> onlyIf, Optional<Helper> delayFrom) {

  /** Copies the exceptions. */
  public RetryBinding {
    on = List.copyOf(on);
  }
}
