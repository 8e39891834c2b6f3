package dev.sluice.spi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import org.junit.jupiter.api.Test;

final class FlowFileTest {
  private static final long COMPILED = FlowFile.checksum("start -> a".getBytes(UTF_8));

  @Test
  void refusesAFileThatWasEditedAfterCompiling() {
    assertThatThrownBy(shipped("start -> b")::requireUnchanged)
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContainingAll("acme/Refund.flow has changed", "mvn clean compile");
  }

  @Test
  void acceptsTheSameFileOrNone() {
    assertThatNoException().isThrownBy(shipped("start -> a")::requireUnchanged);
    assertThatNoException()
        .isThrownBy(new FlowFile("Refund.flow", COMPILED, null)::requireUnchanged);
  }

  private static FlowFile shipped(String text) {
    return new FlowFile(
        "acme/Refund.flow", COMPILED, new ByteArrayInputStream(text.getBytes(UTF_8)));
  }
}
