package dev.sluice.console;

import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_CONFLICT;
import static java.net.HttpURLConnection.HTTP_GONE;
import static java.net.HttpURLConnection.HTTP_INTERNAL_ERROR;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_NOT_IMPLEMENTED;
import static java.net.HttpURLConnection.HTTP_UNAVAILABLE;

import dev.sluice.InvalidInputException;
import dev.sluice.InvalidReplyException;
import dev.sluice.PauseClosedException;
import dev.sluice.SluiceException;
import dev.sluice.StorageException;
import dev.sluice.UnknownRunException;
import java.util.Objects;

/**
 * Why a request was not carried out.
 *
 * @param field where in a form the fault lies; empty if at no one field
 */
record Problem(String message, String field) {
  static final System.Logger LOG = System.getLogger("dev.sluice.console");

  static Response of(RuntimeException thrown) {
    if (thrown instanceof InvalidReplyException invalid) {
      return Response.json(HTTP_BAD_REQUEST, new Problem(invalid.reason(), invalid.field()));
    }
    if (thrown instanceof InvalidInputException invalid) {
      return Response.json(HTTP_BAD_REQUEST, new Problem(invalid.reason(), invalid.field()));
    }
    int status = statusOf(thrown);
    if (status == HTTP_INTERNAL_ERROR) {
      LOG.log(System.Logger.Level.WARNING, "a request to the console failed", thrown);
    }
    String message = Objects.requireNonNullElse(thrown.getMessage(), thrown.toString());
    return Response.json(status, new Problem(message, ""));
  }

  private static int statusOf(RuntimeException thrown) {
    if (thrown instanceof Refusal refusal) {
      return refusal.status;
    } else if (thrown instanceof UnknownRunException) {
      return HTTP_NOT_FOUND;
    } else if (thrown instanceof PauseClosedException) {
      return HTTP_GONE;
    } else if (thrown instanceof StorageException) {
      return HTTP_UNAVAILABLE;
    } else if (thrown instanceof SluiceException || thrown instanceof IllegalStateException) {
      return HTTP_CONFLICT;
    } else if (thrown instanceof UnsupportedOperationException) {
      return HTTP_NOT_IMPLEMENTED;
    }
    return thrown instanceof IllegalArgumentException ? HTTP_BAD_REQUEST : HTTP_INTERNAL_ERROR;
  }
}
