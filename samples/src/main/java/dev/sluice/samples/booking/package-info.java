/** A workflow offered as a tool to an agent that LangChain4j's AI Services run. */
@NullMarked
package dev.sluice.samples.booking;

import org.jspecify.annotations.NullMarked;
