/** Fits Sluice to LangChain4j: stored messages, workflows as tools, and Retry-After. */
@NullMarked
package dev.sluice.langchain4j;

import org.jspecify.annotations.NullMarked;
