/**
 * Drives the scheduler with threads, timers and listeners, for the engines that run in this
 * process. Applications do not call it.
 */
@NullMarked
package dev.sluice.driver;

import org.jspecify.annotations.NullMarked;
