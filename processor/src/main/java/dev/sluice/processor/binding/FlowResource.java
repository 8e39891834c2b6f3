package dev.sluice.processor.binding;

/**
 * The .flow file that a graph came from.
 *
 * @param path its name as a class path resource, such as {@code com/acme/Refund.flow}
 * @param sha256 the hash of its bytes, in lower-case hexadecimal
 */
public record FlowResource(String path, String sha256) {}
