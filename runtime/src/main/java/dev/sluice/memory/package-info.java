/** The engine behind {@code Engine.inMemory()}. Applications do not call it directly. */
@NullMarked
package dev.sluice.memory;

import org.jspecify.annotations.NullMarked;
