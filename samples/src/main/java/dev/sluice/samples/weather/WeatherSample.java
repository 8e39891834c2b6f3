package dev.sluice.samples.weather;

import dev.sluice.samples.support.InConsole;
import dev.sluice.samples.support.LocalServer;
import dev.sluice.samples.support.StepPrinter;
import dev.sluice.samples.support.Terminal;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** Asks a made-up service, which is down and then busy, about the city in its argument. */
public final class WeatherSample {
  private static final Map<String, String> FORECASTS =
      Map.of("Oslo", "snow, -4 C", "Lima", "cloud, 21 C", "Cairo", "sun, 29 C");

  private WeatherSample() {}

  /** Runs the sample. */
  public static void run(Terminal terminal) throws IOException {
    AtomicInteger requests = new AtomicInteger();
    try (LocalServer server =
        new LocalServer(request -> answer(request.body(), requests.incrementAndGet()))) {
      Weather weather = new Weather(server.uri());
      String city = terminal.text("Oslo");
      if (terminal.has(InConsole.FLAG)) {
        InConsole.run(terminal, engine -> WeatherFlow.create(weather, engine), city);
        return;
      }

      String report =
          WeatherFlow.create(weather).withListener(new StepPrinter(terminal)).call(city);

      terminal.say("Result: " + report);
    }
  }

  private static LocalServer.Response answer(String city, int request) {
    String forecast = FORECASTS.get(city);
    if (forecast == null) {
      return new LocalServer.Response(404, "unknown city");
    }
    return switch (request) {
      case 1, 2 -> new LocalServer.Response(503, "unavailable");
      case 3 -> new LocalServer.Response(429, "too many requests", Map.of("Retry-After", "1"));
      default -> new LocalServer.Response(200, forecast);
    };
  }
}
