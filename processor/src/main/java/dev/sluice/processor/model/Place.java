package dev.sluice.processor.model;

/** Where something was written. Each reader has its own kind; equal places are the same spot. */
public interface Place {}
