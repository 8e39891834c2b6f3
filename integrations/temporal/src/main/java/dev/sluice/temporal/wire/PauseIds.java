package dev.sluice.temporal.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.util.Base64;
import java.util.Optional;

/** A pause id is a secret followed by the id of its run, so a reply finds the run with no index. */
public final class PauseIds {
  private static final int SECRET_LENGTH = 32;

  private PauseIds() {}

  /** Returns the id of a run's pause with this ticket. */
  public static String of(Start start, long ticket) {
    return Hashing.sha256()
            .hashString(start.pauseSecret() + " " + ticket, UTF_8)
            .toString()
            .substring(0, SECRET_LENGTH)
        + Base64.getUrlEncoder().withoutPadding().encodeToString(start.id().getBytes(UTF_8));
  }

  /** Returns the id of the run that a pause id names, if it could name one. */
  public static Optional<String> runOf(String pauseId) {
    if (pauseId.length() <= SECRET_LENGTH) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          new String(Base64.getUrlDecoder().decode(pauseId.substring(SECRET_LENGTH)), UTF_8));
    } catch (IllegalArgumentException notBase64) {
      return Optional.empty();
    }
  }
}
