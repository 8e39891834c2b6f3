package dev.sluice.temporal.wire;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.protobuf.ByteString;
import dev.sluice.UnstorableValueException;
import io.temporal.api.common.v1.Payload;
import io.temporal.common.converter.EncodingKeys;
import io.temporal.common.converter.RawValue;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.json.JsonMapper;

/** Turns the records of this package into payloads, which still pass through a client's codecs. */
public final class Wire {
  /** The most that one payload may hold. Temporal takes 2 MiB, and a codec may add to it. */
  public static final int MAX_BYTES = 1_900_000;

  static final JsonMapper MAPPER =
      JsonMapper.builder()
          // Escaped instead, so that a lone surrogate in a message survives UTF-8.
          .disable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
          .changeDefaultPropertyInclusion(
              all -> all.withValueInclusion(JsonInclude.Include.NON_ABSENT))
          .build();

  private Wire() {}

  /** Returns a record as JSON, whatever its size. */
  public static RawValue write(Object message) {
    return payload("json/plain", MAPPER.writeValueAsBytes(message));
  }

  /**
   * Returns a record as JSON.
   *
   * @param what names it, should it be too large
   * @throws UnstorableValueException if Temporal would refuse it
   */
  public static RawValue write(Object message, String what) {
    RawValue written = write(message);
    checkSize(sizeOf(written), what);
    return written;
  }

  /** Throws an {@link UnstorableValueException} that names {@code what}, if it is too large. */
  public static void checkSize(int bytes, String what) {
    if (bytes > MAX_BYTES) {
      throw new UnstorableValueException(
          what
              + " would take "
              + bytes
              + " bytes, and on Temporal the limit is "
              + MAX_BYTES
              + "; keep large data elsewhere and pass a reference to it",
          null);
    }
  }

  /** Returns the record that {@link #write} was given. */
  public static <T> T read(RawValue written, Class<T> type) {
    return MAPPER.readValue(written.getPayload().getData().newInput(), type);
  }

  /** Returns how many bytes a payload holds. */
  public static int sizeOf(RawValue written) {
    return written.getPayload().getData().size();
  }

  static RawValue payload(String encoding, byte[] data) {
    return new RawValue(
        Payload.newBuilder()
            .putMetadata(EncodingKeys.METADATA_ENCODING_KEY, ByteString.copyFromUtf8(encoding))
            .setData(ByteString.copyFrom(data))
            .build());
  }
}
