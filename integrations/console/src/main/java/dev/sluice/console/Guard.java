package dev.sluice.console;

import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_UNAUTHORIZED;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.net.InetAddresses;
import com.sun.net.httpserver.Headers;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/**
 * Decides who gets in. The token travels in a header rather than a cookie, which a browser would
 * also hand to every other port of the host.
 */
final class Guard {
  private final String token;
  private final URI base;
  private final Set<String> hosts = new HashSet<>();
  private final Set<String> origins = new HashSet<>();

  Guard(InetSocketAddress bound, ConsoleOptions options) {
    this.token = Objects.requireNonNullElseGet(options.token, Guard::randomToken);
    InetAddress address =
        options.address.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : options.address;
    URI direct =
        URI.create("http://" + InetAddresses.toUriString(address) + ":" + bound.getPort() + "/");
    this.base = Objects.requireNonNullElse(options.publicUri, direct);
    accept(base);
    accept(direct);
    accept(URI.create("http://localhost:" + bound.getPort()));
  }

  private static String randomToken() {
    byte[] bits = new byte[32];
    new SecureRandom().nextBytes(bits);
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bits);
  }

  private void accept(URI uri) {
    // Browsers leave the scheme's own port out.
    boolean usualPort =
        uri.getPort() == -1 || uri.getPort() == (uri.getScheme().equals("https") ? 443 : 80);
    String host = uri.getHost().toLowerCase(Locale.ROOT) + (usualPort ? "" : ":" + uri.getPort());
    hosts.add(host);
    origins.add(uri.getScheme() + "://" + host);
  }

  URI link() {
    return URI.create(base + "?token=" + token);
  }

  /** Refuses a request to another host name, as after DNS rebinding, or from another origin. */
  void checkSource(Headers headers) {
    List<String> host = headers.getOrDefault("Host", List.of());
    if (host.size() != 1 || !hosts.contains(host.get(0).toLowerCase(Locale.ROOT))) {
      throw new Refusal(
          HTTP_FORBIDDEN,
          "The console does not answer to this host name; see ConsoleOptions.withPublicUri.");
    }
    // A link to the console may be followed from anywhere, since the page by itself does nothing.
    boolean foreign =
        Set.of("cross-site", "same-site")
                .contains(String.valueOf(headers.getFirst("Sec-Fetch-Site")))
            && !"document".equals(headers.getFirst("Sec-Fetch-Dest"));
    if (foreign || !origins.containsAll(headers.getOrDefault("Origin", List.of()))) {
      throw new Refusal(HTTP_FORBIDDEN, "The console takes no requests from another origin.");
    }
  }

  void checkToken(Headers headers) {
    byte[] given = String.valueOf(headers.getFirst("Authorization")).getBytes(UTF_8);
    if (!MessageDigest.isEqual(given, ("Bearer " + token).getBytes(UTF_8))) {
      throw new Refusal(HTTP_UNAUTHORIZED, "The token is missing or wrong.");
    }
  }
}
