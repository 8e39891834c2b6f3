package dev.sluice.graph;

import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The most that one run can cost, whatever its routers say. Resuming a run grants it afresh.
 *
 * @param calls the most calls that each node can get, for each item where it is mapped over a list.
 *     A child's nodes are listed by path, such as {@code section/draft}. A figure too large for a
 *     {@code long} is {@link Long#MAX_VALUE}.
 * @param waiting the longest that a run can spend in delays and between retries, counting a mapped
 *     node as one item
 * @param longest the longest that a run can take, where timeouts and expiries bound every node
 */
public record Budget(Map<String, Long> calls, Duration waiting, Optional<Duration> longest) {
  /** Copies the calls, keeping their order. */
  public Budget {
    calls = Collections.unmodifiableMap(new LinkedHashMap<>(calls));
  }
}
