package dev.sluice.samples;

import dev.sluice.samples.assistant.AssistantSample;
import dev.sluice.samples.booking.BookingSample;
import dev.sluice.samples.broken.BrokenSample;
import dev.sluice.samples.codegen.CodegenSample;
import dev.sluice.samples.coordinator.CoordinatorSample;
import dev.sluice.samples.order.OrderSample;
import dev.sluice.samples.refund.RefundSample;
import dev.sluice.samples.research.ResearchSample;
import dev.sluice.samples.support.Terminal;
import dev.sluice.samples.support.UsageException;
import dev.sluice.samples.tone.ToneSample;
import dev.sluice.samples.weather.WeatherSample;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Runs the sample that the first argument names. */
public final class Samples {
  private interface Sample {
    void run(Terminal terminal) throws IOException;
  }

  private static final Map<String, Sample> BY_NAME =
      Map.of(
          "refund", RefundSample::run,
          "codegen", CodegenSample::run,
          "tone", ToneSample::run,
          "weather", WeatherSample::run,
          "research", ResearchSample::run,
          "order", OrderSample::run,
          "assistant", AssistantSample::run,
          "coordinator", CoordinatorSample::run,
          "booking", BookingSample::run,
          "broken", BrokenSample::run);

  private Samples() {}

  /** Takes the name of a sample, then its arguments. */
  public static void main(String[] args) throws IOException {
    Charset charset = Charset.defaultCharset();
    try {
      run(
          List.of(args),
          System.getenv(),
          new InputStreamReader(System.in, charset),
          new PrintWriter(System.out, true, charset));
    } catch (UsageException e) {
      System.err.println(e.getMessage());
      System.exit(2);
    }
  }

  static void run(List<String> args, Map<String, String> environment, Reader in, PrintWriter out)
      throws IOException {
    Sample sample = args.isEmpty() ? null : BY_NAME.get(args.get(0));
    if (sample == null) {
      throw new UsageException("Name one of the samples: " + new TreeSet<>(BY_NAME.keySet()));
    }
    sample.run(new Terminal(args.subList(1, args.size()), environment, in, out));
  }
}
