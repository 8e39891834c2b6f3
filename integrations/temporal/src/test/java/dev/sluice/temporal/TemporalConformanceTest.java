package dev.sluice.temporal;

import dev.sluice.conformance.ConformanceSuite;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Differences.class)
class TemporalConformanceTest extends ConformanceSuite {
  TemporalConformanceTest() {
    super(new TemporalHarness());
  }
}
