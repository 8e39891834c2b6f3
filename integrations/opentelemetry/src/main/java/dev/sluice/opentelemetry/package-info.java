/** Reports runs to OpenTelemetry. Start from {@link dev.sluice.opentelemetry.SluiceTelemetry}. */
@NullMarked
package dev.sluice.opentelemetry;

import org.jspecify.annotations.NullMarked;
