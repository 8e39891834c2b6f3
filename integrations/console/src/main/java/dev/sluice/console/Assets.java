package dev.sluice.console;

import static java.net.HttpURLConnection.HTTP_OK;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The files of the pages. They are the same for every console, and hold nothing of the engine. */
final class Assets {
  private static final Pattern FILE = Pattern.compile("(?:/[a-z-]+){1,2}\\.(html|js|css|svg)");
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");
  private static final Map<String, String> LIBRARIES =
      Map.of(
          "/lib/json-editor.js",
          "META-INF/resources/webjars/json-editor__json-editor/2.15.2/dist/jsoneditor.js");

  private Assets() {}

  static Response read(String path) throws IOException {
    Matcher file = FILE.matcher(path.equals("/") ? "/index.html" : path);
    if (file.matches()) {
      try (InputStream in = open(file.group())) {
        if (in != null) {
          return new Response(HTTP_OK, requireNonNull(TYPES.get(file.group(1))), in.readAllBytes());
        }
      }
    }
    throw Refusal.notFound("There is no such page.");
  }

  /** A library is in another jar, where on the module path only the class loader looks. */
  private static @Nullable InputStream open(String path) {
    String library = LIBRARIES.get(path);
    return library == null
        ? Assets.class.getResourceAsStream("web" + path)
        : Assets.class.getClassLoader().getResourceAsStream(library);
  }
}
