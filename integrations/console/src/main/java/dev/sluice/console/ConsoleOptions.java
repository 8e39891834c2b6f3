package dev.sluice.console;

import static java.util.Objects.requireNonNull;

import dev.sluice.json.JsonReply;
import java.net.InetAddress;
import java.net.URI;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The settings of a {@link WebConsole}. It is immutable; start from {@link #defaults}. */
public final class ConsoleOptions {
  private static final Pattern TOKEN = Pattern.compile("[A-Za-z0-9_-]{16,200}");
  private static final ConsoleOptions DEFAULTS =
      new ConsoleOptions(InetAddress.getLoopbackAddress(), null, null, 1 << 20);

  final InetAddress address;
  final @Nullable URI publicUri;
  final @Nullable String token;
  final int maxRequestBytes;

  private ConsoleOptions(
      InetAddress address, @Nullable URI publicUri, @Nullable String token, int maxRequestBytes) {
    this.address = address;
    this.publicUri = publicUri;
    this.token = token;
    this.maxRequestBytes = maxRequestBytes;
  }

  /** Returns the options of a console that was given none. */
  public static ConsoleOptions defaults() {
    return DEFAULTS;
  }

  /**
   * Listens on this address instead of loopback. The console speaks plain HTTP, so put a proxy with
   * TLS before it, and name that in {@link #withPublicUri}.
   */
  public ConsoleOptions withAddress(InetAddress address) {
    return new ConsoleOptions(
        requireNonNull(address, "address"), publicUri, token, maxRequestBytes);
  }

  /**
   * Says where browsers reach the console, such as {@code https://ops.example.com/sluice/}. The
   * link then points there, and that host and origin are accepted. A proxy must take the path off.
   * By default only the address that the console listens on, and {@code localhost}, are accepted.
   */
  public ConsoleOptions withPublicUri(URI uri) {
    boolean web = "http".equals(uri.getScheme()) || "https".equals(uri.getScheme());
    if (!web
        || uri.getHost() == null
        || uri.getRawUserInfo() != null
        || uri.getRawQuery() != null
        || uri.getRawFragment() != null) {
      throw new IllegalArgumentException(
          "the public URI must be http or https, with a host and no user, query or fragment, but is '"
              + uri
              + "'");
    }
    URI folder = uri.getRawPath().endsWith("/") ? uri : URI.create(uri + "/");
    return new ConsoleOptions(address, folder, token, maxRequestBytes);
  }

  /**
   * Uses your token, so that links outlive a restart and work on every replica. By default each
   * console draws 256 random bits.
   *
   * @param token 16 to 200 letters, digits, {@code -} and {@code _}
   */
  public ConsoleOptions withToken(String token) {
    if (!TOKEN.matcher(token).matches()) {
      throw new IllegalArgumentException(
          "the token must be 16 to 200 characters of A-Z, a-z, 0-9, '-' and '_'; this one has "
              + token.length());
    }
    return new ConsoleOptions(address, publicUri, token, maxRequestBytes);
  }

  /** Sets the size of the largest input or reply, up to 16 MiB. The default is 1 MiB. */
  public ConsoleOptions withMaxRequestBytes(int bytes) {
    if (bytes < 1 || bytes > JsonReply.MAX_LENGTH) {
      throw new IllegalArgumentException(
          "bytes must be from 1 to " + JsonReply.MAX_LENGTH + ", but is " + bytes);
    }
    return new ConsoleOptions(address, publicUri, token, bytes);
  }
}
