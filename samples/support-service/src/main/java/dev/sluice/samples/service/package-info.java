/** A support desk over HTTP: a model drafts an answer, token by token, and a person reviews it. */
@NullMarked
package dev.sluice.samples.service;

import org.jspecify.annotations.NullMarked;
