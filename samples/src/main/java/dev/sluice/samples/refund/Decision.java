package dev.sluice.samples.refund;

/** A person's answer. */
record Decision(boolean approved) {}
