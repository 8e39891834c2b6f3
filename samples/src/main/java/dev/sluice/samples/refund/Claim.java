package dev.sluice.samples.refund;

/** A customer's request for money back, in whole dollars. */
record Claim(String order, int amount) {}
