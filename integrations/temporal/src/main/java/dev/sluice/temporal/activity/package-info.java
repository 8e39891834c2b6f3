/**
 * Everything that runs user code: attempts, accessors and the classifying of exceptions. It meets a
 * run's own graph with the code that is deployed today.
 */
@NullMarked
package dev.sluice.temporal.activity;

import org.jspecify.annotations.NullMarked;
