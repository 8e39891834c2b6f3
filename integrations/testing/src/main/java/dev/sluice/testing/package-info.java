/** Tests workflows without waiting for them. Start from {@link dev.sluice.testing.TestEngine}. */
@NullMarked
package dev.sluice.testing;

import org.jspecify.annotations.NullMarked;
