package dev.sluice.conformance;

import dev.sluice.Engine;

class InMemoryConformanceTest extends ConformanceSuite {
  InMemoryConformanceTest() {
    super(Engine::inMemory);
  }
}
