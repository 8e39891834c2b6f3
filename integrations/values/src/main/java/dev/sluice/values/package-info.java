/**
 * Stores values as JSON by their declared types, and refuses any that would not come back the same.
 * Users set {@link dev.sluice.values.ValueOptions}; engines use {@link
 * dev.sluice.values.ValueFormats}.
 */
@NullMarked
package dev.sluice.values;

import org.jspecify.annotations.NullMarked;
