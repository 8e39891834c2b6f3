package dev.sluice.attempt;

import dev.sluice.Timekeeper;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** The threads that all engines share. Each kind starts on first use, and idle ones go away. */
public final class Threads {
  private static final long IDLE_SECONDS = 30;

  /** The nodes that were given up and still have their thread, so perhaps a carrier. */
  static final AtomicInteger STRAGGLERS = new AtomicInteger();

  private Threads() {}

  /**
   * Returns platform threads for the engine's own work. They are never virtual, since nodes that
   * spin can occupy every carrier, and a deadline must be met all the same.
   */
  public static Executor control() {
    return Platform.POOL;
  }

  /**
   * Returns the threads for nodes: virtual ones where the JVM has them, unless stragglers may be
   * spinning on every carrier.
   */
  public static Executor nodes() {
    return STRAGGLERS.get() > 0 ? control() : Virtual.OR_PLATFORM;
  }

  /** Returns the system's clock, with timers on one platform thread. */
  public static Timekeeper systemTime() {
    return SystemTime.INSTANCE;
  }

  /**
   * Makes daemon threads that inherit no thread-locals, so that one caller's never show up in
   * another's run.
   */
  public static ThreadFactory daemons(String prefix) {
    AtomicInteger made = new AtomicInteger();
    return task -> {
      Thread thread = new Thread(null, task, prefix + made.incrementAndGet(), 0, false);
      thread.setDaemon(true);
      thread.setContextClassLoader(Threads.class.getClassLoader());
      return thread;
    };
  }

  private static final class Platform {
    static final Executor POOL =
        new RelayExecutor(
            new ThreadPoolExecutor(
                0,
                Integer.MAX_VALUE,
                IDLE_SECONDS,
                TimeUnit.SECONDS,
                new SynchronousQueue<>(),
                daemons("sluice-")));
  }

  private static final class Virtual {
    static final Executor OR_PLATFORM =
        Runtime.version().feature() >= 21 ? threadPerTask() : control();

    // By reflection, since the library is compiled for Java 17.
    private static Executor threadPerTask() {
      try {
        Class<?> type = Class.forName("java.lang.Thread$Builder");
        Object builder = Thread.class.getMethod("ofVirtual").invoke(null);
        type.getMethod("name", String.class).invoke(builder, "sluice-node");
        type.getMethod("inheritInheritableThreadLocals", boolean.class).invoke(builder, false);
        ThreadFactory factory = (ThreadFactory) type.getMethod("factory").invoke(builder);
        return task -> factory.newThread(task).start();
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("Java 21 and later must have virtual threads", e);
      }
    }
  }

  private static final class SystemTime implements Timekeeper {
    static final Timekeeper INSTANCE = new SystemTime();

    @Override
    public Instant now() {
      return Instant.now();
    }

    @Override
    public Alarm schedule(Duration delay, Runnable task) {
      Future<?> scheduled =
          Timers.QUEUE.schedule(task, TimeUnit.NANOSECONDS.convert(delay), TimeUnit.NANOSECONDS);
      return () -> scheduled.cancel(false);
    }
  }

  private static final class Timers {
    static final ScheduledThreadPoolExecutor QUEUE =
        new ScheduledThreadPoolExecutor(1, daemons("sluice-timer-"));

    static {
      QUEUE.setRemoveOnCancelPolicy(true);
      QUEUE.setKeepAliveTime(IDLE_SECONDS, TimeUnit.SECONDS);
      QUEUE.allowCoreThreadTimeOut(true);
    }
  }
}
