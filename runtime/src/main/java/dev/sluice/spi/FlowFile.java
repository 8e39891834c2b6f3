package dev.sluice.spi;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The .flow file that a class was generated from. Build tools may copy an edited file without
 * compiling anything, and the old graph must not then run unnoticed.
 */
public final class FlowFile {
  private final String path;
  private final boolean changed;

  /**
   * Compares the file on the class path with the one that was compiled.
   *
   * @param copy the resource, which this closes; null where the application does not ship it. The
   *     caller opens it, since a named module hides its resources from others.
   */
  public FlowFile(String path, long checksum, @Nullable InputStream copy) {
    this.path = path;
    try (copy) {
      this.changed = copy != null && checksum != checksum(copy.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + path, e);
    }
  }

  /**
   * Returns the CRC-32 of a file. It only has to notice edits, and a digest would slow start-up.
   */
  public static long checksum(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes);
    return crc.getValue();
  }

  /** Throws {@link IllegalStateException} if the class path holds a different file. */
  public void requireUnchanged() {
    if (changed) {
      throw new IllegalStateException(
          path
              + " has changed since its workflow was compiled, so the old graph would run."
              + " Compile the workflow class again, for example with `mvn clean compile`.");
    }
  }
}
