package dev.sluice.console;

import static java.util.Objects.requireNonNull;

import com.sun.net.httpserver.HttpServer;
import dev.sluice.Engine;
import dev.sluice.RunHistory;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Pages on which people see an engine's workflows, start and follow runs, and answer pauses.
 *
 * <p>Whoever has {@link #uri} can do all of that, so treat it as a password. An open console keeps
 * the JVM alive. It is thread-safe.
 */
public final class WebConsole implements AutoCloseable {
  private static final int THREADS = 32;

  private final HttpServer server;
  private final ThreadPoolExecutor threads;
  private final Recorder recorder;
  private final Guard guard;

  private WebConsole(Engine engine, HttpServer server, ConsoleOptions options) {
    this.server = server;
    this.guard = new Guard(server.getAddress(), options);
    this.recorder = new Recorder(!(engine instanceof RunHistory), Recorder.CAPACITY);
    this.threads =
        new ThreadPoolExecutor(
            THREADS,
            THREADS,
            1,
            TimeUnit.MINUTES,
            new LinkedBlockingQueue<>(),
            task -> new Thread(task, "sluice-console"));
    threads.allowCoreThreadTimeOut(true);
    engine.addListener(recorder);
    server.createContext("/", new Router(guard, engine, recorder, options.maxRequestBytes));
    server.setExecutor(threads);
    server.start();
  }

  /** Like {@link #start(Engine, int, ConsoleOptions)}, on loopback and with a random token. */
  public static WebConsole start(Engine engine, int port) {
    return start(engine, port, ConsoleOptions.defaults());
  }

  /**
   * Starts a console. It shows every workflow of the engine, including those created later.
   *
   * @param port the port to listen on, or 0 for any that is free
   * @throws UncheckedIOException if the port is taken
   */
  public static WebConsole start(Engine engine, int port, ConsoleOptions options) {
    requireNonNull(engine, "engine");
    InetSocketAddress address = new InetSocketAddress(options.address, port);
    try {
      return new WebConsole(engine, HttpServer.create(address, 0), options);
    } catch (IOException e) {
      throw new UncheckedIOException(
          "the console cannot listen on " + address + ": " + e.getMessage(), e);
    }
  }

  /** Returns the link to open, which holds the token. */
  public URI uri() {
    return guard.link();
  }

  /** Returns the port that the console listens on. */
  public int port() {
    return server.getAddress().getPort();
  }

  /** Stops listening and forgets what was recorded. The engine and its runs go on. */
  @Override
  public void close() {
    server.stop(0);
    threads.shutdown();
    recorder.stop();
  }
}
