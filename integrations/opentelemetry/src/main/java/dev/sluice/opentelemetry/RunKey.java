package dev.sluice.opentelemetry;

import io.opentelemetry.api.common.Attributes;
import io.opentelemetry.api.trace.SpanContext;
import io.opentelemetry.api.trace.SpanId;
import io.opentelemetry.api.trace.TraceFlags;
import io.opentelemetry.api.trace.TraceId;
import io.opentelemetry.api.trace.TraceState;
import java.nio.charset.StandardCharsets;
import java.util.UUID;

/** Names one run. */
record RunKey(String workflow, String runId) {
  Attributes attributes() {
    return Attributes.of(Keys.WORKFLOW, workflow, Keys.RUN_ID, runId);
  }

  String simpleName() {
    return workflow.substring(workflow.lastIndexOf('.') + 1);
  }

  /** Returns the root of the run's timeline, which every process works out alike. */
  SpanContext timeline() {
    UUID hash = UUID.nameUUIDFromBytes((workflow + "\n" + runId).getBytes(StandardCharsets.UTF_8));
    return SpanContext.createFromRemoteParent(
        TraceId.fromLongs(hash.getMostSignificantBits(), hash.getLeastSignificantBits()),
        SpanId.fromLong(hash.getLeastSignificantBits()),
        TraceFlags.getSampled(),
        TraceState.getDefault());
  }
}
