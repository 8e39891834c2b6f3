/** A call to a flaky service, retried with backoff, and only where retrying can help. */
@NullMarked
package dev.sluice.samples.weather;

import org.jspecify.annotations.NullMarked;
