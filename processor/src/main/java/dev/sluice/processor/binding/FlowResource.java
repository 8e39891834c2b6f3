package dev.sluice.processor.binding;

/**
 * The .flow file that a graph came from.
 *
 * @param path its name as a class path resource, such as {@code com/acme/Refund.flow}
 * @param checksum the checksum of its bytes
 */
public record FlowResource(String path, long checksum) {}
