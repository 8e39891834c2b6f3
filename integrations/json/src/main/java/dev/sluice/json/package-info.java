/**
 * Answers a pause with JSON text, as it comes from a form, a queue or a model. Start at {@link
 * dev.sluice.json.JsonReply}.
 */
@NullMarked
package dev.sluice.json;

import org.jspecify.annotations.NullMarked;
